import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { layOut } from '../../renderer/plan/layout.js';
import { pack } from '../../renderer/plan/packing.js';
import { sceneOf } from './support.js';

const CENTRE = [
  [0.5, 0],
  [0.5, 0],
];

/** The picture is 64 × 32. */
const fitted = (mode, size) => layOut(sceneOf('', { size, fit: { mode, position: CENTRE } }), 1);

describe('object-fit', () => {
  it('contain leaves equal room on both sides', () => {
    const { frame, axes } = fitted('contain', [128, 128]);
    expect([frame.width, frame.height, axes[1].before, axes[1].after]).to.eql([128, 64, 32, 32]);
  });

  it('cover crops the picture to the box', () => {
    const { frame, whole } = fitted('cover', [64, 64]);
    expect([frame.width, frame.height]).to.eql([64, 64]);
    expect([whole.x, whole.width, whole.height]).to.eql([-32, 128, 64]);
  });

  it('scale-down shrinks, and never enlarges', () => {
    expect(fitted('scale-down', [32, 32]).frame).to.include({ width: 32, height: 16 });
    expect(fitted('scale-down', [500, 500]).frame).to.include({ width: 64, height: 32 });
  });
});

it('packing places each item once, inside its sheet and clear of the others', () => {
  const length = fc.integer({ min: 1, max: 150 });
  const items = fc.array(fc.record({ width: length, height: length }), { maxLength: 40 });
  const holds = fc.property(items, (list) => {
    const sheets = pack(list, 128);
    expect(sheets.flatMap(({ cells }) => cells.map(({ item }) => item))).to.have.members(list);
    for (const { cells, width, height } of sheets) {
      for (const a of cells) {
        expect(a.x + a.item.width).to.be.at.most(width);
        expect(a.y + a.item.height).to.be.at.most(height);
        const isBefore = (first, second) =>
          first.x + first.item.width <= second.x || first.y + first.item.height <= second.y;
        expect(cells.every((b) => a === b || isBefore(a, b) || isBefore(b, a))).to.equal(true);
      }
      expect(Math.max(width, height)).to.be.at.most(150);
    }
  });
  fc.assert(holds, { seed: 1 });
});
