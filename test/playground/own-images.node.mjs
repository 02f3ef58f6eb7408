// Slow: it opens the playground afresh for each effect.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { BLUE, GREEN, linkTo, RED, square, step } from './looks.mjs';
import { button, code, drawn, open, png, radio, shows, stage } from './support.mjs';

const BLACK = [0, 0, 0, 255];
const WHITE = [255, 255, 255, 255];
const ART = png('art.png', 32, 32, () => BLUE);

/** Whether any pixel of a picture has this colour. */
function has({ size: [width, height], at }, color) {
  const pixels = Array.from({ length: width * height }, (_, i) =>
    at(i % width, Math.floor(i / width)),
  );
  return pixels.some((pixel) => `${pixel}` === `${color}`);
}

describe("a file of the user's own", () => {
  for (const [effect, parameter, file, color] of [
    [step('invert'), 'within', square('mine.png', BLACK), BLUE],
    [step('texture'), 'image', square('mine.png', RED), RED],
    [step('emit'), 'image', square('mine.png', GREEN), GREEN],
    [step('burst'), 'image', square('mine.png', GREEN), GREEN],
    [step('dissolve', { progress: '0.96', width: '0' }), 'map', square('mine.png', WHITE), BLUE],
  ]) {
    it(`can be the ${parameter} of ${effect.name}`, async () => {
      const page = await open(null, linkTo([effect], { picture: { src: ART.name } }, [ART]));
      await radio(page, 'Effects').check();
      const name = button(page, effect.name);
      if ((await name.getAttribute('aria-expanded')) !== 'true') await name.click();
      assert.equal(has(await drawn(stage(page)), color), false);

      const field = page.locator('.field', { has: page.getByLabel(parameter, { exact: true }) });
      await field.getByLabel('Add an image').setInputFiles(file);
      await shows(code(page), `${parameter}: url(mine.png)`);
      assert.equal(has(await drawn(stage(page)), color), true);
    });
  }
});
