// Slow: it opens the playground afresh for each way of losing work, and saves a large photo.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { BLUE, GREEN, linkTo, RED, square, step } from './looks.mjs';
import {
  bring,
  button,
  code,
  downloads,
  drawn,
  isSaved,
  json,
  newProfile,
  notice,
  open,
  pick,
  picture,
  png,
  radio,
  savePng,
  shows,
  stage,
} from './support.mjs';

const STRIP = png('strip.png', 16, 8, (x) => (x < 8 ? RED : BLUE));
const GRID = { src: 'strip.png', columns: '2', frame: '1' };
const cell = (x) => ({ frame: { x, y: 0, w: 8, h: 8 }, duration: 100 });
const SHEET = json('strip.json', {
  frames: { red: cell(0), blue: cell(8) },
  meta: { image: 'strip.png', frameTags: [{ name: 'once', from: 0, to: 1, repeat: '1' }] },
});

const shaderOf = (color) => `vec4 fxColor(vec4 c, vec2 uv) { return vec4(${color}, 1.0); }`;
const withShader = (glsl) => ({ picture: GRID, shader: { glsl, padding: 0 } });
const alert = (page) => page.getByRole('alert');
const middle = async (page) => (await drawn(stage(page))).middle;
const tile = (page, name) => button(page.locator('.panel'), name);
const tileColor = async (page, name) => (await drawn(tile(page, name).locator('fx-sprite'))).middle;

describe('no work is lost', () => {
  it('to a file of the same name, pasted, picked or added as a map', async () => {
    const page = await open(null, linkTo([step('mask')]));
    await bring(page, 'paste', square('image.png', RED));
    await bring(page, 'paste', square('image.png', GREEN));
    await shows(alert(page), 'the new one is image-2.png');
    await shows(code(page), 'image-2.png');
    await pick(page, square('image.png', BLUE));
    await shows(alert(page), 'the earlier one, now image-3.png');
    await radio(page, 'Effects').check();
    await page
      .getByLabel('Add an image')
      .first()
      .setInputFiles(square('image.png', [9, 9, 9, 255]));
    await shows(code(page), /src="image.png"[^]*url\(image-4.png\)/);

    await isSaved(page);
    await page.reload();
    const colors = ['image-3.png', 'image-2.png', 'image.png'].map((name) => tileColor(page, name));
    assert.deepEqual(await Promise.all(colors), [RED, GREEN, BLUE]);
  });

  it("to a link's mask that comes later", async () => {
    const link = linkTo([step('mask', { image: 'half.png' })], { picture: GRID }, [STRIP]);
    const page = await open(null, link);
    await shows(notice(page), 'The effects need half.png');
    await pick(
      page,
      png('half.png', 8, 8, (x) => (x < 4 ? GREEN : [0, 0, 0, 0])),
    );
    await shows(code(page), /src="strip.png"[^]*url\(half.png\)/);
    const { at } = await drawn(stage(page));
    assert.deepEqual([at(1, 4), at(7, 4)[3]], [BLUE, 0]);
    assert.equal(await notice(page).textContent(), '');
  });

  for (const files of [
    [STRIP, SHEET],
    [SHEET, STRIP],
  ]) {
    it(`to a link's sheet, when ${files[0].name} comes first`, async () => {
      const settings = { sheet: 'strip.json', alt: 'Mine', frame: 'blue', scale: '3' };
      const page = await open(null, linkTo([], { picture: settings }));
      await pick(page, files[0]);
      await shows(notice(page), `needs ${files[1].name}`);
      await isSaved(page);
      await page.reload();
      await pick(page, files[1]);
      await shows(code(page), '<fx-sprite sheet="strip.json" alt="Mine" frame="blue" scale="3">');
      assert.deepEqual(await middle(page), BLUE);
    });
  }

  it('to a tile or a shader file, without a word', async () => {
    const page = await open(null, linkTo([], withShader(shaderOf('c.rgb')), [STRIP]));
    await tile(page, 'strip.png').click();
    await button(page, 'Potion').click();
    await shows(alert(page), 'the settings of strip.png (columns, frame)');
    await tile(page, 'strip.png').click();
    await shows(code(page), 'columns="2" frame="1"');
    const buffer = Buffer.from(shaderOf('c.gbr'));
    await pick(page, { name: 'other.glsl', mimeType: 'text/plain', buffer });
    await shows(alert(page), 'That replaced your shader');
  });
});

describe('saving', () => {
  it('gives a photo of 6000 × 4000 whole, and refuses twice that', async () => {
    const page = await open(null, linkTo([step('invert')]));
    await page.evaluate(async () => {
      const context = new OffscreenCanvas(6000, 4000).getContext('2d');
      context.fillStyle = 'red';
      context.fillRect(5998, 0, 1, 4000);
      const dataTransfer = new DataTransfer();
      const blob = await context.canvas.convertToBlob();
      dataTransfer.items.add(new File([blob], 'photo.png', { type: blob.type }));
      document.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    });
    await shows(code(page), 'photo.png');
    const { size, at } = await savePng(page);
    assert.deepEqual(size, [6000, 4000]);
    assert.deepEqual([at(5997, 3999)[3], at(5998, 3999)], [0, [0, 255, 255, 255]]);

    await page.getByLabel('Size', { exact: true }).selectOption('2');
    await button(page, 'Save PNG').click();
    await shows(page.getByRole('status', { name: 'Saving' }), 'the most is 8,192 a side');
  });

  it('reads a scale as the element does, and refuses too large a sheet at its first frame', async () => {
    const wide = png('wide.png', 4200, 200, () => RED);
    const page = await open(
      null,
      linkTo([], { picture: { src: 'wide.png', scale: ' 5%' } }, [wide]),
    );
    assert.deepEqual((await savePng(page)).size, [4200, 200]);
    const progress = await button(page, 'Save sheet').evaluate(async (save) => {
      let most = 0;
      save.click();
      while (!document.querySelector('playground-save .problem')) {
        most = Math.max(most, document.querySelector('progress')?.value ?? 0);
        await new Promise((resolve) => setTimeout(resolve));
      }
      return most;
    });
    await shows(page.getByRole('status', { name: 'Saving' }), 'The sheet would be');
    assert.equal(progress, 0);
  });

  it('keeps to the shader that it started with', async () => {
    const change = withShader(shaderOf('0.0, 1.0, 0.0'));
    const page = await open(null, linkTo([step('my-shader')], change, [STRIP]));
    await radio(page, 'Shader').check();
    await page.getByLabel('Length').selectOption('1');
    const files = await downloads(page, 2, () =>
      button(page, 'Save sheet').evaluate(async (save, glsl) => {
        save.click();
        while (!document.querySelector('progress')?.value) await new Promise(setTimeout);
        const textarea = document.querySelector('playground-shader textarea');
        textarea.focus();
        textarea.select();
        document.execCommand('insertText', false, glsl);
        textarea.blur();
      }, shaderOf('1.0, 0.0, 0.0')),
    );
    const { at } = picture(files['strip-fx-sheet.png']);
    const frames = Object.values(JSON.parse(files['strip-fx-sheet.json']).frames);
    const colors = frames.map(({ frame: { x, y } }) => at(x, y));
    assert.deepEqual(colors, Array(20).fill(GREEN));
    assert.deepEqual(await middle(page), RED);
  });
});

describe('the controls', () => {
  it('replay a tag that has a repeat count', async () => {
    const link = linkTo([], { picture: { sheet: 'strip.json' } }, [SHEET, STRIP]);
    const page = await open(null, link);
    await page.evaluate(() => {
      globalThis.ends = 0;
      const subject = document.querySelector('.subject');
      subject.addEventListener('fx-animation-end', () => globalThis.ends++);
    });
    await button(page, 'Play').click();
    for (const [i, name] of ['once', 'Replay', 'once'].entries()) {
      await button(page, name).click();
      await page.waitForFunction((count) => globalThis.ends === count, i + 1);
    }
  });

  it('leave no frame behind a cleared grid, and bring it back with the grid', async () => {
    const page = await open(null, linkTo([], { picture: GRID }, [STRIP]));
    await page.getByText('Cut into a grid').click();
    await page.getByLabel('Columns').fill('');
    await shows(code(page), '<fx-sprite src="strip.png">');
    await page.getByLabel('Columns').fill('2');
    await shows(code(page), 'frame="1"');
  });

  it("show a shader's error outside its tab, pick the first tile on Enter, and fit 320 px", async () => {
    const misspelt = withShader(shaderOf('c.rgb').replace('fxColor', 'fxColour'));
    const profile = await newProfile({ viewport: { width: 320, height: 600 } });
    const page = await open(profile, linkTo([step('my-shader')], misspelt, [STRIP]));
    await shows(notice(page), /my-shader is not applied.*entry point/);

    const cutOff = () =>
      page.locator('.playground :is(button, label, input, select):visible').evaluateAll((all) =>
        all.flatMap((control) => {
          const card = control.closest('dialog, playground-stage, .panel, .playground');
          const [inner, outer] = [control, card].map((each) => each.getBoundingClientRect());
          const spills = control.matches('.choices label') && control.scrollWidth > inner.width + 1;
          return inner.right > Math.min(outer.right, 320) || spills ? control.outerHTML : [];
        }),
      );
    for (const panel of ['Art', 'Shader', 'Effects']) {
      await radio(page, panel).check();
      assert.deepEqual(await cutOff(), [], panel);
    }
    await button(page, 'Add an effect').click();
    await page.getByRole('searchbox').fill('frozen');
    const first = await page.locator('.offers .caption').first().textContent();
    assert.deepEqual(await cutOff(), []);
    await page.keyboard.press('Enter');
    await shows(code(page), `effect="${first}"`);
  });
});
