import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { root, run, visit } from './consumer.mjs';
import { blocks, fileAt, textOf } from './manual.mjs';

const PAGES = [
  'README.md',
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** The recipes are whole pages, with tests of their own. */
const hasExamples = (page) => page !== 'docs/recipes.md' && blocks(page, 'html').length > 0;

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

  for (const path of PAGES.filter(hasExamples)) {
    it(`have HTML that draws, in ${path}`, async () => {
      // A page's later examples build on its earlier ones.
      const html = `<!doctype html><script type="module" src="fx-elements.min.js"></script>${blocks(path, 'html').join('')}`;
      const { page, faults } = await visit((file) => (file === '/' ? html : fileAt(file)));
      const blank = await page.evaluate(async () => {
        const elements = [
          ...document.querySelectorAll(
            'fx-sprite, fx-button, fx-panel, fx-meter, fx-text, fx-group',
          ),
        ];
        const drawn = await Promise.all(
          elements.map(async (element) => {
            element.finishReveal?.();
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
