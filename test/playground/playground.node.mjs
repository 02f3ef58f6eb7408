// Slow: it opens the playground afresh for each kind of file and of export.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import axe from 'axe-core';
import {
  BLUE,
  fixture,
  FIXTURE_COLOR,
  GREEN,
  linkTo,
  pack,
  RED,
  SHELF,
  square,
  step,
} from './looks.mjs';
import {
  addEffect,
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
  PHONE,
  pick,
  picture,
  png,
  radio,
  savePng,
  shows,
  stage,
  useDatabase,
} from './support.mjs';

describe('files', () => {
  it('come in any order, by picker, paste and drop', async () => {
    const page = await open(null, linkTo());
    await pick(page, pack('a', 'a.png', 'b.json'));
    await shows(notice(page), 'a.json needs b.json and a.png');
    await bring(page, 'paste', square('b.png', BLUE));
    await button(page, 'Remove b.png').waitFor();
    await bring(page, 'drop', pack('b', 'art/b.png', 'a.json'));
    await shows(notice(page), /needs a\.png\./);
    await bring(page, 'drop', square('a.png', RED));

    for (const [frame, color] of [
      ['b-gem', BLUE],
      ['a-gem', RED],
    ]) {
      await button(page, frame).click();
      await shows(code(page), RegExp(`<fx-sprite\\s+sheet="\\w.json"[^]*frame="${frame}"`));
      assert.deepEqual((await drawn(stage(page))).middle, color);
      assert.deepEqual((await drawn(button(page, frame).locator('fx-sprite'))).middle, color);
    }

    await pick(page, square('c (1).png', GREEN), pack('c', 'c.png'));
    await shows(code(page), /src="c%20%281%29.png"\s+sheet="c.json"/);
    assert.deepEqual((await drawn(stage(page))).middle, GREEN);
  });

  it('are cut into a grid, or play if they are animated', async () => {
    const page = await open(null, linkTo());
    await pick(
      page,
      png('strip.png', 16, 8, (x) => (x < 8 ? RED : BLUE)),
    );
    await button(page, 'Remove strip.png').waitFor();
    await page.getByText('Cut into a grid').click();
    await page.getByLabel('Columns').fill('2');
    await button(page, '1').click();
    const saved = await savePng(page);
    assert.deepEqual([saved.size, saved.middle], [[8, 8], BLUE]);

    await pick(page, 'stories/art/knight.gif');
    await shows(code(page), /src="knight.gif"[^]*animation="all"\s+pixelated/);
    await button(page, '3').waitFor();
  });

  it('that are bad or huge get a message each, and cost no work', async () => {
    const page = await open(null, linkTo([step('invert')]));
    await pick(page, square('good.png', RED));
    await shows(code(page), 'good.png');
    const before = await code(page).textContent();
    await pick(
      page,
      { ...square('good.png', RED), buffer: Buffer.from('not a PNG') },
      png('wide.png', 9000, 1, () => RED),
      { ...json('cut.json', 0), buffer: Buffer.from('{"frames": {') },
      { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('Buy milk') },
      { name: 'empty.png', mimeType: 'image/png', buffer: Buffer.alloc(0) },
    );
    await shows(
      page.getByRole('alert'),
      /good.png: this browser cannot read[^]*wide.png: it is 9000 × 1[^]*cut.json: it is cut off[^]*notes.txt: its format is unknown[^]*empty.png: it is empty/,
    );
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(34e6)], 'huge.png', { type: 'image/png' }));
      document.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    });
    await shows(page.getByRole('alert'), 'huge.png: it is over 32 MB');
    assert.equal(await code(page).textContent(), before);
    assert.deepEqual((await drawn(stage(page))).middle, [0, 255, 255, 255]);

    await button(page, 'Remove good.png').click();
    await shows(code(page), 'hero.svg');
    await page.keyboard.press('Control+z');
    await shows(code(page), 'good.png');
    assert.deepEqual((await drawn(stage(page))).middle, [0, 255, 255, 255]);
  });
});

describe('saving', () => {
  it('gives a large picture at its full size, pixel for pixel, at any density', async () => {
    const page = await open(await newProfile(PHONE), linkTo([step('invert')]));
    const top = async () => (await code(page).boundingBox()).y + (await page.evaluate('scrollY'));
    const panelHeight = async () => (await page.locator('.panel').boundingBox()).height;
    const before = (await top()) - (await panelHeight());
    await pick(
      page,
      png('tall.png', 101, 3001, (x, y) => ((x + y) % 2 ? RED : BLUE)),
    );
    await shows(code(page), /src="tall.png"[^]*scale="0.16"/);
    assert.ok(Math.abs((await top()) - (await panelHeight()) - before) < 1);

    const { size, at } = await savePng(page);
    assert.deepEqual(size, [101, 3001]);
    assert.deepEqual(
      [at(0, 0), at(99, 3000)],
      [
        [255, 255, 0, 255],
        [0, 255, 255, 255],
      ],
    );
  });

  it('gives a film as a GIF and as a sheet, and can be cancelled', async () => {
    const half = png('half.png', 20, 10, (x) => (x < 10 ? RED : [0, 0, 0, 0]));
    const glsl = `vec4 fxColor(vec4 c, vec2 uv) { return vec4(c.r, fxTime * 2.0 * c.a, 0.0, c.a); }`;
    const change = { picture: { src: 'half.png' }, shader: { glsl, padding: 0 } };
    const page = await open(null, linkTo([step('my-shader')], change, [half]));
    /** Frame i is drawn at i tenths of a second. */
    const greens = [0, 51, 102, 153, 204];

    await page.getByLabel('Length').selectOption('10');
    await page.getByLabel('Frame rate').selectOption('50');
    // From the page, as the next frame of progress shows: a slow click could come after the end.
    await button(page, 'Save GIF').evaluate(async (save) => {
      save.click();
      while (!document.querySelector('progress')?.value) await new Promise(requestAnimationFrame);
      document.querySelector('.progress button').click();
    });
    await shows(page.getByRole('status', { name: 'Saving' }), 'Cancelled');

    await page.getByLabel('Length').selectOption('0.5');
    await page.getByLabel('Frame rate').selectOption('10');
    const gif = await downloads(page, 1, () => button(page, 'Save GIF').click());
    const frames = await page.evaluate(
      async (bytes) => {
        const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: 'image/gif' });
        await decoder.tracks.ready;
        const found = [];
        for (let i = 0; i < decoder.tracks.selectedTrack.frameCount; i++) {
          const { image } = await decoder.decode({ frameIndex: i });
          const context = new OffscreenCanvas(20, 10).getContext('2d');
          context.drawImage(image, 0, 0);
          found.push([image.duration / 1000, ...context.getImageData(9, 5, 2, 1).data]);
        }
        return found;
      },
      [...gif['half-fx.gif']],
    );
    assert.deepEqual(
      frames,
      greens.map((green) => [100, 255, green, 0, 255, 0, 0, 0, 0]),
    );

    const files = await downloads(page, 2, () => button(page, 'Save sheet').click());
    const sheet = JSON.parse(files['half-fx-sheet.json']);
    const { at } = picture(files[sheet.meta.image]);
    assert.deepEqual(
      Object.values(sheet.frames).map(({ frame: { x, y, w, h }, duration }) => [
        w,
        h,
        duration,
        at(x, y),
      ]),
      greens.map((green) => [20, 10, 100, [255, green, 0, 255]]),
    );

    await button(page, 'Remove half.png').click();
    await pick(
      page,
      ...Object.entries(files).map(([name, buffer]) => ({
        name,
        buffer,
        mimeType: name.endsWith('.png') ? 'image/png' : 'application/json',
      })),
    );
    await shows(code(page), /<fx-sprite\s+sheet="half-fx-sheet.json"[^]*animation="play"/);
  });

  it('runs a progress from 0 to 1', async () => {
    const change = { picture: { src: 'red.png' } };
    const wipe = step('wipe', { width: '0' });
    const page = await open(null, linkTo([wipe], change, [square('red.png', RED)]));
    await page.getByLabel('Length').selectOption('0.5');
    await page.getByLabel('Frame rate').selectOption('10');
    const files = await downloads(page, 2, () => button(page, 'Save sheet').click());
    const { at } = picture(files['red-fx-sheet.png']);
    const widths = Object.values(JSON.parse(files['red-fx-sheet.json']).frames).map(
      ({ frame: { x, y } }) => [0, 1, 2, 3, 4, 5, 6, 7].filter((i) => at(x + i, y)[3] > 127).length,
    );
    assert.deepEqual(widths, [8, 6, 4, 2, 0]);
  });
});

describe('the shader editor', () => {
  it('marks an error at its line, and draws the mended shader with controls', async () => {
    const page = await open(
      null,
      linkTo([], { picture: { src: 'a.png' } }, [square('a.png', RED)]),
    );
    await radio(page, 'Shader').check();
    const editor = page.getByRole('textbox', { name: 'Your shader' });
    const glsl = (name) =>
      `\nuniform float gain; // = 1\nvec4 fxColor(vec4 color, vec2 uv) {\n  return vec4(${name}.grb * gain, 1.0);\n}`;
    await editor.fill(glsl('colour'));
    await shows(page.getByLabel('Shader problems'), /line 4: 'colour'/);
    await shows(page.locator('[data-problem]'), 'return vec4(colour');
    assert.ok(await page.locator('.pce-line .token.keyword').count());

    await editor.fill(glsl('color'));
    await editor.press('Tab');
    assert.equal(await page.evaluate(() => document.activeElement.type), 'range');
    await page.locator('[data-problem]').waitFor({ state: 'detached' });
    await radio(page, 'Effects').check();
    await page.getByLabel('gain, as a number').fill('0.2');
    assert.deepEqual((await drawn(stage(page))).middle, [0, 51, 0, 255]);

    await button(page, 'Undo').click();
    await button(page, 'Undo').click();
    await radio(page, 'Shader').check();
    await shows(page.locator('[data-problem]'), 'return vec4(colour');
  });
});

it('kept work is replaced neither by another tab nor by a link', async () => {
  const profile = await newProfile();
  await useDatabase(profile, SHELF);
  const tabs = [await open(profile), await open(profile), await open(profile, linkTo())];
  for (const [i, page] of tabs.entries()) {
    await page.getByLabel('Description').fill(`tab ${i}`);
    await isSaved(page);
  }
  for (const [i, page] of tabs.entries()) {
    await page.reload();
    await shows(code(page), `alt="tab ${i}"`);
  }
  assert.deepEqual((await drawn(stage(tabs[1]))).middle, FIXTURE_COLOR);

  const page = tabs[2];
  page.on('dialog', (question) => question.accept());
  await button(page, 'My looks').click();
  await page
    .getByRole('button', { name: /^Delete gems.json/ })
    .first()
    .click();
  await page.getByRole('listitem').nth(2).waitFor({ state: 'detached' });
  await page.getByRole('button', { name: /^gems.json/ }).click();
  await shows(code(page), 'alt="tab 0"');
  assert.deepEqual((await drawn(stage(page))).middle, FIXTURE_COLOR);
});

it('passes axe in each panel and dialog, on dark and on light', async () => {
  const page = await open(
    await newProfile({ viewport: PHONE.viewport }),
    `/${fixture('link-1.txt').trim()}`,
  );
  await page.evaluate(axe.source);
  async function check(theme) {
    const { violations } = await page.evaluate((name) => {
      document.documentElement.dataset.theme = name;
      return globalThis.axe.run('main', { resultTypes: ['violations'] });
    }, theme);
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    assert.deepEqual(found, []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  }
  await check('light');
  await radio(page, 'Shader').check();
  await check('dark');
  await addEffect(page, 'flash');
  await check('light');
  await button(page, 'Share').click();
  await page.getByRole('dialog').waitFor();
  await check('dark');
});
