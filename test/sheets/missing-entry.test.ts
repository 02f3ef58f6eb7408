import { expect } from 'chai';
import '../../entries/sprite.js';
import { addSheetFormat } from '../../components/features/sheets/formats.js';
import animatedImage from '../../sources/sheets/animated-image.js';
import { serve } from '../support/files.js';
import { draw, drawn, sprite } from '../support/page.js';
import { crop, expectPixels } from '../support/pixels.js';
import { BLUE, composed, ENCODERS, patch, RED } from './animated-files.js';

describe('without the entry for animated images', () => {
  const patches = [patch(RED), patch(BLUE)];
  const [first, second] = composed(patches);

  it('an image has its first frame, and a grid all its cells', async () => {
    const src = await serve('a.gif', ENCODERS.GIF(patches));
    for (const more of [{ frame: 0 }, { animation: 0 }])
      expectPixels(await draw({ src, ...more }), first);
    expectPixels(await draw({ src, rows: 2, animation: 'all' }), crop(first, 0, 0, 8, 4));
  });

  it('an element that needs it names it, and plays once it comes', async () => {
    const src = await serve('a.gif', ENCODERS.GIF(patches));
    const elements = [
      sprite({ src, animation: 'all', paused: '', time: 150 }),
      sprite({ src, frame: 1 }),
    ];
    expectPixels(await drawn(elements[0]), first);
    for (const element of elements) {
      await element.rendered();
      expect(element.error.message).to.contain('"fx-elements/sheets/animated-image"');
    }

    addSheetFormat(animatedImage);
    for (const element of elements) {
      expectPixels(await drawn(element), second);
      expect(element.error).to.equal(null);
    }
  });
});
