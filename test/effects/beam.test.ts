// Slow: each shape is drawn twenty times, with its distance field.
import { expect } from 'chai';
import '../../entries/index.js';
import { mount, placed, sprite } from '../support/page.js';
import { at, picture } from '../support/pixels.js';

const LAP = 3000;
const MOMENTS = 20;
const BEAM = 'beam(red 2 0.06)';

type Point = [x: number, y: number];

const around = (count: number, pointAt: (angle: number, index: number) => Point) =>
  Array.from({ length: count }, (_, i) => pointAt((2 * Math.PI * i) / count, i));
const polar = ([x, y]: Point, radius: number, angle: number): Point => [
  x + radius * Math.sin(angle),
  y - radius * Math.cos(angle),
];

/** Outlines, clockwise. */
const PANEL = around(64, (angle) => {
  const turned = angle + 0.01;
  return polar([turned < Math.PI ? 128 : 12, Math.cos(turned) > 0 ? 12 : 38], 12, turned);
});
const STAR = around(10, (angle, i) => polar([50, 52], i % 2 ? 20 : 48, angle));
/** It is not in the middle of its frame. */
const CIRCLE = around(90, (angle) => polar([34, 60], 30, angle));

function blackShape(width: number, height: number, ...outlines: Point[][]) {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.fill(new Path2D(outlines.map((points) => `M${points.join('L')}z`).join('')), 'evenodd');
  const { data } = context.getImageData(0, 0, width, height);
  return picture(width, height, (x, y) => [0, 0, 0, data[4 * (y * width + x) + 3] / 255]).url;
}

/** Points at equal distances along an outline. */
function walk(outline: Point[]): Point[] {
  const STRIDE = 0.25;
  const points: Point[] = [];
  let gone = 0;
  outline.forEach(([x, y], i) => {
    const [nextX, nextY] = outline[(i + 1) % outline.length];
    const length = Math.hypot(nextX - x, nextY - y);
    for (; gone < length; gone += STRIDE)
      points.push([x + ((nextX - x) * gone) / length, y + ((nextY - y) * gone) / length]);
    gone -= length;
  });
  return points;
}

/** The red around a point of the box. */
function lightAt(pixels, [x, y]: Point) {
  let sum = 0;
  for (let i = 0; i < 25; i++) {
    const column = Math.floor(x) + pixels.left + (i % 5) - 2;
    sum += at(pixels, column, Math.floor(y) + pixels.top + Math.floor(i / 5) - 2)[0];
  }
  return sum;
}

/** Where the light is along the points of a closed walk, in laps. */
function placeOfLight(pixels, points: Point[]) {
  const sum = (wave: (angle: number) => number) =>
    points.reduce(
      (total, point, i) => total + lightAt(pixels, point) * wave((2 * Math.PI * i) / points.length),
      0,
    );
  return Math.atan2(sum(Math.sin), sum(Math.cos)) / (2 * Math.PI);
}

/** The pictures of one lap, at equal times. */
function lap(make: (attributes: object) => Element, effect = BEAM) {
  const elements = Array.from({ length: MOMENTS }, (_, i) =>
    make({ effect, paused: '', time: (LAP * i) / MOMENTS }),
  );
  return Promise.all(elements.map(placed));
}

/** How far the light goes from each moment to the next, the last to the first included, in even steps. */
function strides(places: number[]) {
  return places.map(
    (place, i) => (((places[(i + 1) % MOMENTS] - place + 2.5) % 1) - 0.5) * MOMENTS,
  );
}

describe('beam', () => {
  const RING = blackShape(
    100,
    100,
    CIRCLE,
    around(60, (angle) => polar([34, 60], 18, angle)),
  );

  for (const [name, outline, src] of [
    ['a rounded panel', PANEL, blackShape(140, 50, PANEL)],
    ['a star', STAR, blackShape(100, 100, STAR)],
    ['a ring', CIRCLE, RING],
  ]) {
    it(`runs clockwise at one pace around ${name}, also where it closes`, async () => {
      const pictures = await lap((attributes) => sprite({ src, ...attributes }));
      const points = walk(outline);
      for (const stride of strides(pictures.map((pixels) => placeOfLight(pixels, points))))
        expect(stride).to.be.within(0.8, 1.2);
    });
  }

  it('runs along the top of a line of text, and back along its bottom', async () => {
    const pictures = await lap(({ effect, time }) => {
      const style = 'font: bold 24px/24px sans-serif; color: black; white-space: nowrap';
      const html = `<fx-text effect="${effect}" paused time="${time}" style="${style}">HEMMED BORDER</fx-text>`;
      return mount(html).firstElementChild;
    });
    const { width, height } = pictures[0];
    const centers = pictures.map(({ data }) => {
      const sum = (weight: (index: number) => number) =>
        data.reduce((total, value, i) => total + (i % 4 ? 0 : value * weight(i / 4)), 0);
      const light = sum(() => 1);
      return [sum((i) => i % width) / light, sum((i) => i / width) / light];
    });
    const moves = centers.map(([x, y], i) => ({ x, y, by: centers[(i + 1) % MOMENTS][0] - x }));
    const inMiddle = moves.filter(({ x }) => Math.abs(x / width - 0.5) < 0.25);
    const pace = inMiddle.reduce((sum, { by }) => sum + Math.abs(by), 0) / inMiddle.length;
    expect(inMiddle.length).to.be.at.least(8);
    for (const { y, by } of inMiddle)
      expect((y < height / 2 ? by : -by) / pace).to.be.within(0.7, 1.3);
  });

  it('spaces several evenly, and runs backward at a negative speed', async () => {
    const points = walk(CIRCLE);
    const three = await placed(sprite({ src: RING, effect: 'beam(red 2 0.2 3)', paused: '' }));
    const isLit = points.map((point) => lightAt(three, point) > 2);
    const heads = isLit.flatMap((lit, i) =>
      !lit && isLit.at(i - 1) && !isLit.slice(i, i + 20).includes(true) ? i / points.length : [],
    );
    expect(heads.length).to.equal(3);
    for (const i of [0, 1]) expect(heads[i + 1] - heads[i]).to.be.closeTo(1 / 3, 0.02);

    const back = await lap(
      (attributes) => sprite({ src: RING, ...attributes }),
      'beam(red 2 0.06 1 -1)',
    );
    for (const stride of strides(back.map((pixels) => placeOfLight(pixels, points))))
      expect(stride).to.be.within(-1.2, -0.8);
  });
});
