import { expect } from 'chai';
import { quiet } from '../support/spy.js';
import { stats } from '../../entries/index.js';
import { screenshot } from '../support/browser.js';
import { otherOrigin, serve } from '../support/files.js';
import { canvasOf, mount, until } from '../support/page.js';
import { bytesAt, solid, toBlob } from '../support/pixels.js';
import { box } from './content.js';

const red = solid([1, 0, 0, 1], 40, 40);
const SPRITE = `<fx-sprite src="${red.url}" style="display: block"></fx-sprite>`;

customElements.define(
  'closed-badge',
  class extends HTMLElement {
    constructor() {
      super();
      this.attachShadow({ mode: 'closed' }).innerHTML = '<b>Level</b> <slot></slot>';
    }
  },
);

async function groupWith(content: string) {
  const group = mount(`<fx-group effect="invert">${SPRITE}${content}</fx-group>`).firstChild;
  await group.rendered();
  return group;
}

async function expectRealContent(group) {
  expect([group.matches(':state(fallback)'), canvasOf(group)]).to.eql([true, null]);
  await group.firstChild.rendered();
  const { x, y } = group.getBoundingClientRect();
  const color = bytesAt(await screenshot(), Math.round(x + 20), Math.round(y + 20));
  expect(color).to.eql([255, 0, 0, 255]);
}

describe('without WebGL2, a group', () => {
  it('shows its real content, with no error and no work', async () => {
    const prototypes = [HTMLCanvasElement.prototype, OffscreenCanvas.prototype];
    const originals = prototypes.map(({ getContext }) => getContext);
    prototypes.forEach((prototype, i) => {
      prototype.getContext = function (type, ...rest) {
        return type === 'webgl2' ? null : originals[i].call(this, type, ...rest);
      };
    });
    const group = await groupWith('<fx-text effect="invert">Text</fx-text>');
    try {
      await expectRealContent(group);
      await group.lastChild.rendered();
      expect([group.error, group.lastChild.matches(':state(fallback)')]).to.eql([null, true]);
      await quiet();

      const filling = '<div style="position: absolute; inset: 0"></div>';
      const html = `<button disabled><fx-group style="padding: 20px">A${filling}</fx-group></button>`;
      const grayed = mount(html).querySelector('fx-group');
      await grayed.rendered();
      expect([getComputedStyle(grayed).filter, grayed.lastChild.offsetHeight]).to.eql([
        'grayscale(1) brightness(0.9)',
        grayed.offsetHeight,
      ]);
      grayed.remove();
    } finally {
      prototypes.forEach((prototype, i) => (prototype.getContext = originals[i]));
      group.remove();
    }
    // The renderer asks for WebGL2 again once its last element has been gone for a moment.
    await until(async () => {
      await new Promise((resolve) => setTimeout(resolve, 1200));
      const probe = await groupWith('');
      probe.remove();
      return stats().contexts;
    });
  });
});

describe('a group names what it cannot draw, and shows its real content:', () => {
  const foreign = async () => otherOrigin(await serve('a.png', await toBlob(red)));
  const CASES: Record<string, [content: () => string | Promise<string>, message: RegExp]> = {
    'a video with controls': [() => '<video id="clip" controls></video>', /<video id="clip">/],
    'a frame': [() => '<iframe></iframe>', /<iframe>/],
    'an image without CORS headers': [
      async () => `<img id="far" src="${await foreign()}">`,
      /<img id="far">.*CORS/,
    ],
    'a sprite without them': [
      async () => `<fx-sprite src="${await foreign()}"></fx-sprite>`,
      /<fx-sprite src=.*CORS/,
    ],
    'a background that is missing': [() => box('background: url(/served/none.png)'), /<div>.*404/],
    'a backdrop': [
      () => '<p class="soft" style="backdrop-filter: blur(1px)">a</p>',
      /<p class="soft">.*filter/,
    ],
    'a frame in a group in it': [() => '<fx-group><iframe></iframe></fx-group>', /<iframe>/],
    'an element with a closed shadow root': [
      () => '<closed-badge></closed-badge>',
      /<closed-badge>.*closed/,
    ],
    'one that shows its children too': [
      () => '<closed-badge>7</closed-badge>',
      /<closed-badge>.*closed/,
    ],
    'a font that only a script has': [
      async () => {
        document.fonts.add(await new FontFace('Scripted', 'local("DejaVu Sans Mono")').load());
        return '<u style="font-family: Scripted">a</u>';
      },
      /<u>.*Scripted.*@font-face/,
    ],
    'more than 2,000 elements': [() => '<i></i>'.repeat(2000), /2,000 elements/],
    'groups more than 8 deep': [
      () => `${'<fx-group>'.repeat(8)}a${'</fx-group>'.repeat(8)}`,
      /8 groups/,
    ],
  };
  for (const [title, [content, message]] of Object.entries(CASES)) {
    it(title, async () => {
      const group = await groupWith(await content());
      expect(group.error?.message).to.match(message);
      await expectRealContent(group);
    });
  }

  it('only for as long as that is in it', async () => {
    const group = await groupWith('');
    group.append(document.createElement('iframe'));
    await until(() => group.error);
    await expectRealContent(group);
    group.lastChild.remove();
    await until(() => canvasOf(group) && !group.error && !group.matches(':state(fallback)'));
  });
});

describe('a group draws', () => {
  it('beside what cannot be seen anyway, and up to its limits', async () => {
    const group = await groupWith(
      `<input type="hidden"><input style="opacity: 0; position: absolute">
       <span style="position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%)">Label</span>
       ${'<fx-group>'.repeat(7)}a${'</fx-group>'.repeat(7)}`,
    );
    expect(group.error).to.equal(null);
    expect(canvasOf(group)).not.to.equal(null);
  });
});
