// Slow: the picker compiles dozens of effects, on a desktop and on a phone.
// A user's whole job, which ends in a project that has the package installed. It needs a build.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { before, it } from 'node:test';
import { build } from 'esbuild';
import { serve } from '../../scripts/serve.mjs';
import { install, pack, root } from '../package/consumer.mjs';
import {
  addEffect,
  button,
  code,
  DESKTOP,
  downloads,
  drawn,
  isSaved,
  newProfile,
  open,
  PHONE,
  picture,
  png,
  radio,
  removeFirstEffects,
  shows,
  stage,
} from './support.mjs';

const ART = png('my "gem".png', 24, 12, (x) => (x < 12 ? [255, 0, 0, 255] : [0, 0, 0, 255]));
const MAX_TABS = 120;

let project;
before(async () => (project = await install(await pack())));

/** Opens a page of the fresh project. */
async function paste(profile, html, files = {}) {
  const site = await serve((path) =>
    path === '/'
      ? `<!doctype html>${html}`
      : (files[path.slice(1)] ?? readFile(join(project, path))),
  );
  profile.on('close', site.close);
  const page = await profile.newPage();
  await page.goto(site.origin);
  return page;
}

const MOUSE = {
  press: (target) => target.click(),
  choose: (target) => target.click(),
  async type(target, text) {
    await target.click();
    await target.pressSequentially(text);
  },
};

/** Presses Tab, or Shift+Tab for what comes earlier, until the target has the focus. */
async function tabTo(target) {
  for (let tabs = 0; tabs < MAX_TABS; tabs++) {
    const key = await target.evaluate((own) => {
      if (own === document.activeElement) return '';
      const follows =
        document.activeElement.compareDocumentPosition(own) & Node.DOCUMENT_POSITION_FOLLOWING;
      return follows ? 'Tab' : 'Shift+Tab';
    });
    if (!key) return target.page().keyboard;
    await target.page().keyboard.press(key);
  }
  assert.fail(`Tab does not reach ${target}`);
}

const KEYBOARD = {
  press: async (target) => (await tabTo(target)).press('Enter'),
  type: async (target, text) => (await tabTo(target)).type(text),
  async choose(target) {
    const group = target.locator('xpath=../..');
    const keyboard = await tabTo(group.locator(':checked'));
    while (!(await target.isChecked())) await keyboard.press('ArrowRight');
  },
};

for (const [how, screen, hands] of [
  ['by mouse on a desktop', DESKTOP, MOUSE],
  ['by keyboard on a phone', PHONE, KEYBOARD],
]) {
  it(`own art gets a look, is shared, reloaded, saved and pasted, ${how}`, async () => {
    const profile = await newProfile(screen);
    const page = await open(profile);
    const colors = ({ at, size: [width] }) => [at(0, 0), at(width - 1, 0)];
    async function copy(within) {
      await hands.press(button(within, 'Copy'));
      await button(within, 'Copied').waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    }

    const chooser = page.waitForEvent('filechooser');
    await hands.press(page.getByLabel('Add your files'));
    await (await chooser).setFiles(ART);
    await shows(code(page), 'my%20%22gem%22.png');

    await hands.choose(radio(page, 'Effects'));
    await hands.press(button(page, 'Remove outline'));
    await hands.press(button(page, 'Remove shine'));
    for (const name of ['invert', 'tint']) {
      await hands.press(button(page, 'Add an effect'));
      await page.getByRole('searchbox').fill(name);
      await hands.press(button(page.getByRole('dialog'), name));
    }
    await hands.type(page.getByRole('textbox', { name: 'color', exact: true }), 'yellow');
    assert.deepEqual(colors(await drawn(stage(page))), [
      [0, 255, 0, 255],
      [255, 255, 0, 255],
    ]);
    await hands.press(button(page, 'Move tint up'));
    await hands.press(button(page, 'Undo'));
    await shows(code(page), 'invert tint(color: yellow)');
    await hands.press(button(page, 'Redo'));
    await shows(code(page), 'tint(color: yellow) invert');
    const expected = [
      [0, 255, 255, 255],
      [255, 255, 255, 255],
    ];

    await hands.press(button(page, 'Share'));
    const friend = await open(await newProfile(), await copy(page.getByRole('dialog')));
    assert.deepEqual(colors(await drawn(stage(friend))), expected);
    assert.equal(await code(friend).textContent(), await code(page).textContent());

    await isSaved(page);
    await page.reload();
    const files = await downloads(page, 1, () => hands.press(button(page, 'Save PNG')));
    const saved = picture(files['my-gem-fx.png']);
    assert.deepEqual([saved.size, colors(saved)], [[24, 12], expected]);

    const html = await copy(page.locator('playground-code'));
    const pasted = await paste(profile, html, { [ART.name]: ART.buffer });
    assert.deepEqual(colors(await drawn(pasted.locator('fx-sprite'))), expected);
  });
}

it('text with a shader and a state looks the same as HTML, as CSS and as JSX', async () => {
  const profile = await newProfile();
  const page = await open(profile);
  await radio(page, 'Text').check();
  await page.getByLabel('Words').fill('█ <b>{&');
  await page.getByLabel('Colour').fill('#ff0000');
  await removeFirstEffects(page);
  await radio(page, 'Shader').check();
  await page.getByLabel('Your shader').fill('vec4 fxColor(vec4 c, vec2 uv) { return c.grba; }');
  await radio(page, 'Effects').check();
  await radio(page, 'Hover').check();
  await addEffect(page, 'invert');

  /** The colour within the first glyph, a full block. */
  async function ink(element) {
    const { at, size } = await drawn(element);
    return at(20, size[1] >> 1);
  }
  const [resting, hovered] = [
    [0, 255, 0, 255],
    [255, 0, 255, 255],
  ];
  assert.deepEqual(await ink(stage(page)), hovered);
  await radio(page, 'Always').check();
  assert.deepEqual(await ink(stage(page)), resting);
  const saved = await downloads(page, 1, () => button(page, 'Save PNG').click());

  async function codeIn(language) {
    await radio(page, language).check();
    return page.locator('playground-code pre').allTextContents();
  }
  const [html] = await codeIn('HTML');
  const [css, htmlForCss] = await codeIn('CSS');
  const [jsx] = await codeIn('JSX');
  const { outputFiles } = await build({
    stdin: {
      contents: `${jsx}
        import { createRoot } from 'react-dom/client';
        createRoot(document.querySelector('div')).render(<Look />);`,
      loader: 'jsx',
      resolveDir: project,
    },
    nodePaths: [join(root, 'node_modules')],
    jsx: 'automatic',
    bundle: true,
    minify: true,
    write: false,
  });

  for (const markup of [
    html,
    `<style>${css}</style>${htmlForCss}`,
    '<div></div><script src="app.js"></script>',
  ]) {
    const pasted = await paste(profile, markup, { 'app.js': outputFiles[0].text });
    const text = pasted.locator('fx-text');
    assert.equal(await text.textContent(), '█ <b>{&');
    await pasted.mouse.move(900, 700);
    assert.deepEqual(await ink(text), resting, markup);
    const { size } = await drawn(text);
    assert.deepEqual(size, picture(saved['text-fx.png']).size);
    await text.hover();
    assert.deepEqual(await ink(text), hovered, markup);
  }
});
