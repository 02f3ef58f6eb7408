import { expect } from 'chai';
import '../../entries/index.js';
import { sprite } from '../support/page.js';
import { picture, solid } from '../support/pixels.js';
import { count } from '../support/spy.js';
import { clamp, clear, expectLayer, layerOf, paint, render, weigh } from './layers.js';

/** Signed distances of shapes in a frame of 64 × 56, from pixel centres. */
const disc = (cx: number, cy: number, radius: number) => (x, y) =>
  Math.hypot(x + 0.5 - cx, y + 0.5 - cy) - radius;
const box =
  (cx: number, cy: number, halfWidth: number, halfHeight: number, angle = 0) =>
  (x, y) => {
    const [dx, dy] = [x + 0.5 - cx, y + 0.5 - cy];
    const u = Math.abs(dx * Math.cos(angle) + dy * Math.sin(angle)) - halfWidth;
    const v = Math.abs(dy * Math.cos(angle) - dx * Math.sin(angle)) - halfHeight;
    return Math.hypot(Math.max(u, 0), Math.max(v, 0)) + Math.min(Math.max(u, v), 0);
  };
const round = disc(31.3, 27.6, 17.4);
const SHAPES = {
  'a disc': round,
  'a tilted plank': (x, y) => box(32, 28, 20, 4, 0.3)(x, y) - 3,
  'three islands': (x, y) =>
    Math.min(disc(12, 14, 7.5)(x, y), disc(50.5, 20, 4)(x, y), box(30, 46, 12, 3)(x, y)),
  'an opaque frame': box(32, 28, 32, 28),
};

/** A shape in one colour, with a smooth edge. */
const art = (distance, color = [1, 1, 1, 1]) =>
  picture(64, 56, (x, y) => color.map((c) => c * clamp(0.5 - distance(x, y))));

/** A red line from `inner` pixels inside the true edge to `outer` pixels outside it. */
function outlined(source, distance, outer: number, inner = 0) {
  const layer = layerOf(source);
  return paint(
    layer,
    (x, y) => {
      const own = clear(layer, x, y);
      const within = inner && clamp(inner + distance(x, y) + 0.5);
      const beyond = outer && clamp(outer - distance(x, y) + 0.5);
      return weigh([
        [1 - within, own],
        [within * own[3] + beyond * (1 - own[3]), [1, 0, 0, 1]],
      ]);
    },
    Math.ceil(outer) + 1,
  );
}

/** The tolerance for an edge that may be this many pixels out of place. */
const pixels = (share: number) => 255 * share;

/** The alphas of a picture as rows of text. */
const rows = (layer, from: number, to: number) =>
  Array.from({ length: to - from }, (_, y) =>
    Array.from(
      { length: to - from },
      (_, x) => ({ 0: '.', 1: '#' })[clear(layer, from + x, from + y)[3]] ?? '?',
    ).join(''),
  );

describe('outline', () => {
  for (const [name, distance] of Object.entries(SHAPES)) {
    for (const width of [1, 2.5, 7, 30]) {
      it(`of ${width} px around ${name} is within a fifth of a pixel of the true distance`, async () => {
        const source = art(distance);
        expectLayer(
          await render(source, `outline(${width} red)`),
          outlined(source, distance, width),
          pixels(0.2),
        );
      });
    }
  }

  it('is within half a pixel at 150 px, where it floods a coarser grid', async () => {
    const source = art(SHAPES['three islands']);
    expectLayer(
      await render(source, 'outline(150 red)'),
      outlined(source, SHAPES['three islands'], 150),
      pixels(0.5),
    );
  });

  for (const [chain, outer, inner] of [
    ['5 red inside', 0, 5],
    ['5 red center', 2.5, 2.5],
    ['10 red 0.35', 3.5, 0],
  ]) {
    it(`outline(${chain}) reaches ${outer} out and ${inner} in`, async () => {
      expectLayer(
        await render(art(round), `outline(${chain})`),
        outlined(art(round), round, outer, inner),
        pixels(0.2),
      );
    });
  }

  it('measures in lengths at density 2', async () => {
    expectLayer(
      await render(art(round), 'outline(3 red)', {}, 2),
      outlined(art(round), round, 6),
      pixels(0.2),
    );
  });

  it('goes around an earlier outline', async () => {
    expectLayer(
      await render(art(round), 'outline(2 red) outline(4 red)'),
      outlined(art(round), round, 6),
      pixels(0.3),
    );
  });

  it('leaves no seam along a soft edge', async () => {
    const source = art((x, y) => round(x, y) / 8);
    const layer = await render(source, 'outline(6 red)');
    for (let x = 10; x < 53; x++) expect(clear(layer, x, 27)[3]).to.equal(1);
  });

  it('finds faint art with a lower threshold', async () => {
    const source = art(round, [0.3, 0.3, 0.3, 0.3]);
    expectLayer(await render(source, 'outline(4 red)'), layerOf(source), 0);
    expect(clear(await render(source, 'outline(4 red, threshold: 0.15)'), 51, 27)).to.eql([
      1, 0, 0, 1,
    ]);
  });

  for (const [width, expected] of [
    [1, ['.....', '..#..', '.###.', '..#..', '.....']],
    [1.5, ['.....', '.###.', '.###.', '.###.', '.....']],
    [2, ['.###.', '#####', '#####', '#####', '.###.']],
  ]) {
    it(`of ${width} is whole pixels on pixel art`, async () => {
      expect(
        rows(
          await render(solid([1, 1, 1, 1], 1, 1), `outline(${width})`, { pixelated: '' }),
          -2,
          3,
        ),
      ).to.eql(expected);
    });
  }

  it('of 1 marks exactly the pixels beside a ragged piece of pixel art', async () => {
    const source = picture(23, 19, (x, y) =>
      Array(4).fill(+((x * x * 7 + y * 13 + x * y) % 11 < 3)),
    );
    const layer = layerOf(source);
    const expected = paint(
      layer,
      (x, y) =>
        clear(layer, x, y)[3]
          ? [1, 1, 1, 1]
          : [1, 0, 0, 1].map(
              (c) =>
                c *
                +[
                  [1, 0],
                  [-1, 0],
                  [0, 1],
                  [0, -1],
                ].some(([i, j]) => clear(layer, x + i, y + j)[3]),
            ),
      1,
    );
    expectLayer(await render(source, 'outline(1 red)', { pixelated: '' }), expected, 0);
  });
});

describe('glow', () => {
  it('is round, and falls steadily to nothing at its radius', async () => {
    const layer = await render(art(round), 'glow(20 red)');
    const rings = [];
    paint(layer, (x, y) => {
      const color = clear(layer, x, y);
      if (round(x, y) > 1) (rings[Math.floor(round(x, y) * 4)] ??= []).push(color[3]);
      return color;
    });
    const means = rings.flatMap((ring) => {
      expect(Math.max(...ring) - Math.min(...ring), 'spread at one distance').to.be.below(0.035);
      return ring.reduce((sum, alpha) => sum + alpha) / ring.length;
    });
    expect(means[0]).to.be.above(0.7);
    means
      .slice(1)
      .forEach((mean, i) => expect(mean).to.be.within(means[i] - 0.03, means[i] + 0.002));
    expect(Math.max(...rings[4 * 14])).to.be.above(0.02);
    expect(Math.max(...rings.slice(4 * 20).flat())).to.equal(0);
  });

  it('stays within the shape when inner, and spares its middle', async () => {
    const source = art(round, [0, 0, 1, 1]);
    const layer = await render(source, 'glow(8 red inner)');
    expectLayer(
      paint(layer, (x, y) => [0, 0, 0, clear(layer, x, y)[3]]),
      layerOf(art(round, [0, 0, 0, 1])),
      1,
    );
    expect(clear(layer, 47, 27)[0]).to.be.above(0.5);
    expect(clear(layer, 36, 27)).to.eql([0, 0, 1, 1]);
  });
});

describe('bevel', () => {
  const source = art(round, [0.5, 0.5, 0.5, 1]);
  const [right, bottom, left, top, middle] = [
    [47, 27],
    [31, 43],
    [15, 27],
    [31, 11],
    [31, 27],
  ];
  const lift = (layer, [x, y]) => clear(layer, x, y)[0] - clear(layerOf(source), x, y)[0];

  for (const [chain, lit, shaded, level] of [
    ['6 0', right, left, top],
    ['6 90deg', bottom, top, left],
    ['6 0 -1', left, right, bottom],
  ]) {
    it(`bevel(${chain}) lights one side, shades the other and keeps the middle and the alpha`, async () => {
      const layer = await render(source, `bevel(${chain})`);
      expect(lift(layer, lit)).to.be.above(0.2);
      expect(lift(layer, shaded)).to.be.below(-0.15);
      expect(lift(layer, level)).to.be.closeTo(0, 0.04);
      expect(lift(layer, middle)).to.equal(0);
      expectLayer(
        paint(layer, (x, y) => [0, 0, 0, clear(layer, x, y)[3]]),
        layerOf(art(round, [0, 0, 0, 1])),
        1,
      );
    });
  }
});

describe('the distance field', () => {
  // A picture of its own for each test, or an earlier one's field would serve.
  let shade = 0;

  for (const [effect, attribute, values] of [
    ['glow', 'glow-radius', [30, 26, 34, 28.5]],
    ['glow', 'glow-color', ['red', 'blue', 'lime']],
    ['glow', 'glow-amount', [1, 0.5, 0.05]],
    ['outline', 'outline-width', [8, 12, 9.5]],
    ['bevel', 'bevel-angle', [0, 1, 2]],
  ]) {
    it(`is kept while ${attribute} moves: one draw a change`, async () => {
      const element = sprite({
        src: art(round, [++shade / 8, 0, 0, 1]).url,
        effect,
        [attribute]: values[0],
      });
      expect((await count(() => element.rendered())).draws).to.be.above(4);
      for (const value of values.slice(1)) {
        const work = await count(() => {
          element.setAttribute(attribute, value);
          return element.rendered();
        });
        expect(work).to.include({ draws: 1, compiles: 0 });
      }
    });
  }
});
