import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import transitions from 'gl-transitions';
import { ORANGE, root, run, visit } from './consumer.mjs';

const PAGES = [
  'README.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const textOf = (path) => readFileSync(join(root, path), 'utf8');
const blocks = (path, language) =>
  [...textOf(path).matchAll(RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, 'g'))].map(
    ([, code]) => code,
  );

/** The files that the examples name. Any other image is a plain one. */
const FILES = {
  'fx-elements.min.js': 'dist/fx-elements.min.js',
  'items.json': 'stories/art/items.json',
  'items.webp': 'stories/art/items.webp',
  'hero.json': 'stories/art/knight-sheet.json',
  'knight.gif': 'stories/art/knight.gif',
  'knight-sheet.png': 'stories/art/knight-sheet.png',
  'intro.webm': 'test/sources/colors.webm',
};

const BURN = `shader_type canvas_item;
uniform sampler2D noise;
uniform vec4 edge_color : source_color;
void fragment() { COLOR.rgb = mix(COLOR.rgb, edge_color.rgb, texture(noise, UV).r); }`;

function fileOf(name) {
  if (name in FILES) return readFile(join(root, FILES[name]));
  if (name === 'flash.fsh') return blocks('docs/cocos2d-x.md', 'glsl')[0];
  if (name === 'burn.gdshader') return BURN;
  if (name === 'cube.glsl')
    return transitions.find((transition) => transition.name === 'cube').glsl;
  return /\.(png|jpg)$/.test(name) ? ORANGE : undefined;
}

function fileAt(path) {
  const [, inPackage] = path.split('/node_modules/fx-elements/');
  return inPackage ? readFile(join(root, inPackage)) : fileOf(basename(path));
}

describe('the docs', () => {
  it('have fresh reference tables', () => run(root, 'node', 'scripts/docs.mjs', '--check'));

  it('link to files and headings that exist', () => {
    const anchors = (path) =>
      [...textOf(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\p{L}\p{N}_ -]/gu, '')
          .replaceAll(' ', '-'),
      );
    const broken = PAGES.flatMap((page) =>
      [...textOf(page).matchAll(/\]\(([^):#]*)(?:#([^)]*))?\)/g)]
        .filter(([, file, anchor]) => {
          const target = file ? join(dirname(page), file) : page;
          return !existsSync(join(root, target)) || (anchor && !anchors(target).includes(anchor));
        })
        .map(([link]) => `${page}: ${link}`),
    );
    assert.deepEqual(broken, []);
  });

  for (const path of PAGES.filter((page) => blocks(page, 'html').length)) {
    it(`have HTML that draws, in ${path}`, async () => {
      // A page's later examples build on its earlier ones.
      const html = `<!doctype html><script type="module" src="fx-elements.min.js"></script>${blocks(path, 'html').join('')}`;
      const { page, faults } = await visit((file) => (file === '/' ? html : fileAt(file)));
      const blank = await page.evaluate(async () => {
        const elements = [...document.querySelectorAll('fx-sprite, fx-button')];
        const drawn = await Promise.all(
          elements.map(async (element) => {
            const image = await createImageBitmap(await element.toBlob());
            const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
            context.drawImage(image, 0, 0);
            return (
              context.getImageData(0, 0, image.width, image.height).data.some(Boolean) &&
              !element.error
            );
          }),
        );
        return elements.length
          ? elements.filter((_, i) => !drawn[i]).map(({ outerHTML }) => outerHTML)
          : ['no element'];
      });
      assert.deepEqual([...blank, ...faults], []);
      await page.close();
    });
  }
});
