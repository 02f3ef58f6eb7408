import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import '../../entries/index.js';
import { click, devTools, itWithDevTools, releaseMouse } from '../support/browser.js';
import { colorOf, settles, shows } from '../support/colors.js';
import { serve } from '../support/files.js';
import {
  canvasOf,
  pixelSizeOf,
  drawn,
  frames,
  mount,
  nextEvent,
  sprite,
  until,
} from '../support/page.js';
import { expectPixels, solid, toBlob } from '../support/pixels.js';

const src = solid([1, 0, 0, 1], 20, 10).url;
const CYAN = [0, 255, 255, 255];
const markup = (tag = 'fx-sprite', more = '') =>
  `<${tag} src="${src}" effect="invert" ${more}></${tag}>`;

async function frame(html: string, headers = {}) {
  const iframe = Object.assign(document.createElement('iframe'), {
    src: await serve('page', `<!doctype html>${html}`, { type: 'text/html', headers }),
  });
  await nextEvent(mount().appendChild(iframe), 'load');
  return iframe.contentWindow;
}

for (const tag of ['fx-sprite', 'fx-button']) {
  describe(`<${tag}>`, () => {
    it('that is moved keeps its picture, and draws and loads nothing', async () => {
      const element = mount(markup(tag)).firstChild;
      await settles(element, CYAN);
      element.addEventListener('fx-load', () => expect.fail('It loaded again.'));
      const work = await count(async () => {
        mount().append(element);
        expect(colorOf(element)).to.eql(CYAN);
        await frames(5);
      });
      expect([work.draws, work.uploads, colorOf(element)]).to.eql([0, 0, CYAN]);
    });

    it('that is put back later draws again, with what changed meanwhile', async () => {
      const element = mount(markup(tag)).firstChild;
      await shows(element, CYAN);
      element.remove();
      await until(() => !canvasOf(element));
      element.effect = null;
      mount().append(element);
      await shows(element, [255, 0, 0, 255]);
    });

    it('that is cloned draws, as does one from a template', async () => {
      const page = mount(`${markup(tag)}<template>${markup(tag)}</template>`);
      await shows(page.firstChild, CYAN);
      await shows(page.appendChild(page.firstChild.cloneNode(true)), CYAN);
      page.append(page.querySelector('template').content.cloneNode(true));
      await shows(page.lastChild, CYAN);
    });

    for (const [title, html, reveal] of [
      ['hidden', `<div hidden>${markup(tag)}</div>`, (outer) => (outer.hidden = false)],
      [
        'of size 0',
        `<div>${markup(tag, 'width="0"')}</div>`,
        (outer) => (outer.firstChild.width = 20),
      ],
      ['in a closed dialog', `<dialog>${markup(tag)}</dialog>`, (outer) => outer.showModal()],
      ['in a popover', `<div popover>${markup(tag)}</div>`, (outer) => outer.showPopover()],
      ['in closed details', `<details>${markup(tag)}</details>`, (outer) => (outer.open = true)],
      [
        'under content-visibility',
        `<div style="content-visibility:hidden">${markup(tag)}</div>`,
        (outer) => (outer.style.cssText = ''),
      ],
    ]) {
      it(`that starts ${title} draws when it is shown`, async () => {
        const outer = mount(html).firstChild;
        await until(() => outer.firstChild.matches(':state(ready)'));
        await quiet();
        reveal(outer);
        await shows(outer.firstChild, CYAN);
        expect(pixelSizeOf(outer.firstChild).width).to.equal(20);
      });
    }

    it('that is not displayed still gives its picture', async () => {
      expectPixels(
        await drawn(mount(markup(tag, 'hidden')).firstChild),
        solid([0, 1, 1, 1], 20, 10),
      );
    });

    it('draws in a closed shadow root', async () => {
      const root = Object.assign(mount().attachShadow({ mode: 'closed' }), {
        innerHTML: markup(tag),
      });
      await shows(root.firstChild, CYAN);
    });

    it('that is moved into an iframe draws, lays out and follows CSS there', async () => {
      const element = mount(markup(tag)).firstChild;
      await shows(element, CYAN);
      const { document: inner } = await frame('<style>.plain{--fx-effect:invert}</style>');
      inner.body.append(element);
      element.width = 40;
      await until(() => pixelSizeOf(element).width === 40);
      expect([element.offsetWidth, element.offsetHeight]).to.eql([40, 20]);
      await settles(element, CYAN);
      element.className = 'plain';
      await shows(element, [255, 0, 0, 255]);
    });

    it('that is taken back from an iframe which was removed first draws again', async () => {
      const element = mount(markup(tag)).firstChild;
      await shows(element, CYAN);
      const inner = await frame('');
      inner.document.body.append(element);
      element.width = 30;
      await until(() => pixelSizeOf(element).width === 30);
      inner.frameElement.remove();
      await frames(2);
      mount().append(element);
      await shows(element, CYAN);
      element.width = 40;
      element.effect = null;
      await shows(element, [255, 0, 0, 255]);
      await until(() => pixelSizeOf(element).width === 40);
      await quiet();
      element.style.setProperty('--fx-effect', 'invert');
      await shows(element, CYAN);
    });
  });
}

it('a sprite far down the page is drawn for printing', async () => {
  const element = sprite({ src, effect: 'invert', style: 'position:absolute;top:9000px' });
  await nextEvent(element, 'fx-load');
  expect(canvasOf(element)).to.equal(null);
  dispatchEvent(new Event('beforeprint'));
  expect(colorOf(element)).to.eql(CYAN);
  dispatchEvent(new Event('afterprint'));
});

itWithDevTools('a lazy sprite far down the page is loaded for printing', async () => {
  const url = await serve('lazy.png', await toBlob(solid([1, 0, 0, 1], 23, 10)), { delay: 100 });
  const page = mount('<div style="height:9000px"></div>');
  const element = sprite({ src: url, effect: 'invert', loading: 'lazy' }, page);
  await frames(5);
  expect(element.matches(':state(loading)')).to.equal(true);
  const pdf = atob((await devTools('Page.printToPDF')).data);
  expect(pdf.match(/\/Width \d+/g)).to.include('/Width 23');
  await shows(element, CYAN);
  await until(() => !element.shadowRoot.querySelector('img'));
});

it('works under a strict CSP with Trusted Types', async () => {
  const listener = await serve(
    'listen.js',
    'window.faults = []; onerror = (text) => faults.push(text);' +
      'addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));',
    { type: 'text/javascript' },
  );
  const inner = await frame(
    `<script src="${listener}"></script><script type="module" src="/entries/index.ts"></script>
    <fx-shader name="swap"><script type="x-shader/x-fragment">vec4 fxColor(vec4 c, vec2 uv) { return c.grba; }</script></fx-shader>
    <form method="dialog"><fx-button src="${src}" effect="swap glow(currentcolor)" width="60">Go</fx-button></form>`,
    {
      'Content-Security-Policy':
        "default-src 'none'; script-src 'self'; img-src data: blob:; require-trusted-types-for 'script'; trusted-types 'none'",
    },
  );
  const element = inner.document.querySelector('fx-button');
  await until(() => element.shadowRoot);
  await shows(element, [0, 255, 0, 255]);
  const submitted = nextEvent(element.form, 'submit');
  element.click();
  await submitted;
  await frames(2);
  expect([element.offsetWidth, element.error, ...inner.faults]).to.eql([60, null]);
});

it("an effect is not unknown until the page's scripts have run", async () => {
  const late = await serve(
    'late.js',
    `import { definePreset } from '/entries/index.ts'; definePreset('late', 'invert');`,
    { type: 'text/javascript', delay: 300 },
  );
  const inner =
    await frame(`<script>heard = []; addEventListener('fx-error', ({ detail }) => heard.push(detail.message))</script>
    <script type="module" src="/entries/index.ts"></script><script type="module" src="${late}"></script>
    <fx-sprite src="${src}" effect="late never"></fx-sprite>`);
  await shows(inner.document.querySelector('fx-sprite'), CYAN);
  await until(() => inner.heard.length);
  expect([...inner.heard].map((message) => message.split('.')[0])).to.eql([
    'Unknown effect "never"',
  ]);
});

it('a listener that removes its element harms no other', async () => {
  const page = mount(
    `<fx-sprite src="${src}" effect="nope"></fx-sprite>${markup()}<fx-button src="${src}" onclick="this.remove()"></fx-button>`,
  );
  const [, other, button] = page.children;
  page.addEventListener('fx-error', ({ target }) => target.remove());
  await until(() => page.firstChild === other);
  await button.rendered();
  await click(button);
  await releaseMouse();
  await shows(other, CYAN);
  expect([...page.children]).to.eql([other]);
});
