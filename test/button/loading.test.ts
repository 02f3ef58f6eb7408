import { expect } from 'chai';
import { screenshot } from '../support/browser.js';
import { serve } from '../support/files.js';
import { frames, mount, nextEvent } from '../support/page.js';
import { bytesAt, solid } from '../support/pixels.js';

const face = solid([0, 0.4, 0.8, 1], 60, 24).url;

// For browsers without typed attr(), the build adds rules that the source of the stylesheet lacks.
const SIZED_CASES = [
  'src slice=8 width=240 height=64',
  'src width=120 height=48',
  'src slice=12 scale=2 style="height: 60px"',
];
// The font sizes give lines of whole pixels, as WebKit rounds others down.
const CASES = [
  'src slice=8',
  'src slice="4 10"',
  'src slice=8 style="padding: 3px; font-size: 25px"',
  '',
  ...(CSS.supports('width: attr(width px)') ? SIZED_CASES : []),
];

it('with fx-elements.css, a button keeps its box and a dark backing while it loads', async () => {
  const never = await serve('face.png', '', { hold: true });
  const page = mount(`
    <link rel=stylesheet href=/entries/fx-elements.css>
    <style>p, fx-button { margin: 0; padding: 0; font-size: 20px }</style>
    ${CASES.map((attributes) => `<p>Or <fx-button ${attributes}>Start a game</fx-button>`).join('')}`);
  const buttons = [...page.querySelectorAll('fx-button')];
  const setFaces = (url) =>
    page.querySelectorAll('[src]').forEach((button) => button.setAttribute('src', url));

  async function boxesOfLegible(stage: string) {
    await frames(2);
    const pixels = await screenshot();
    return buttons.map((button, i) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const [red] = bytesAt(pixels, Math.round(x + 8), Math.round(y + height / 2));
      expect(red, `${stage}: the backing of "${CASES[i]}"`).to.be.below(100);
      return [x, y, width, height];
    });
  }
  function expectSame(boxes, expected, stage: string) {
    boxes.forEach((box, i) =>
      box.forEach((length, side) =>
        expect(length, `${stage}: "${CASES[i]}", ${side}`).to.be.closeTo(expected[i][side], 0.5),
      ),
    );
  }

  setFaces(never);
  await nextEvent(page.querySelector('link'), 'load');
  const undefinedBoxes = await boxesOfLegible('before the script');
  await import('../../entries/index.js');
  const loadingBoxes = await boxesOfLegible('before the face');
  setFaces(face);
  await Promise.all(buttons.map((button) => button.rendered()));
  const boxes = await boxesOfLegible('drawn');

  expectSame(undefinedBoxes, boxes, 'before the script');
  expectSame(loadingBoxes, boxes, 'before the face');
});
