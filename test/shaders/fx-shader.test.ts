import { expect } from 'chai';
import '../../entries/index.js';
import { requestCount, serve } from '../support/files.js';
import { drawn, mount, nextEvent } from '../support/page.js';
import { crop, expectPixels, opaque, read } from '../support/pixels.js';
import { mapped, swapped } from './support.js';

const image = opaque();
const SWAP = 'vec4 fxColor(vec4 color, vec2 uv) { return color.bgra; }';
const FSH = 'varying vec2 v; void main() { gl_FragColor = texture2D(CC_Texture0, v); }';
const VSH = `attribute vec4 a_position; attribute vec2 a_texCoord; varying vec2 v;
  void main() { gl_Position = CC_PMatrix * (a_position + vec4(2, 0, 0, 0)); v = a_texCoord; }`;
const script = (glsl: string, type = 'fragment') =>
  `<script type="x-shader/x-${type}">${glsl}</script>`;

let serial = 0;

/** A sprite, and after it a shader of a new name that it uses. */
function pair(attributes: string, children = '', rest = '') {
  const name = `own${serial++}`;
  const parent = mount(`<fx-sprite src="${image.url}" effect="${name} ${rest}"></fx-sprite>
    <fx-shader name="${name}" ${attributes}>${children}</fx-shader>`);
  const errors = [];
  parent.addEventListener('fx-error', (event) => errors.push(event.target));
  return { user: parent.firstElementChild, shader: parent.lastElementChild, errors };
}

describe('<fx-shader>', () => {
  it('defines an effect from its script, takes no room and fires fx-load', async () => {
    const { user, shader, errors } = pair('', script(SWAP));
    await nextEvent(shader, 'fx-load');
    expectPixels(await drawn(user), swapped(image), 1);
    expect([shader.error, errors, shader.getClientRects().length]).to.eql([null, [], 0]);
  });

  it('is awaited while its files load', async () => {
    const [src, vertex] = [await serve('a.fsh', FSH, { delay: 150 }), await serve('a.vsh', VSH)];
    const { user, errors } = pair(`src="${src}" vertex="${vertex}" padding="3"`);
    expectPixels(await drawn(user), crop(image, -5, -3, image.width + 6, image.height + 6), 1);
    expect(errors).to.eql([]);
  });

  it('takes a vertex shader from a script', async () => {
    const { user } = pair('', script(VSH, 'vertex') + script(FSH));
    expectPixels(await drawn(user), crop(image, -2, 0, image.width, image.height), 1);
  });

  it('redraws its users when its text changes, and recovers from an error', async () => {
    const { user, shader } = pair('', script(SWAP.replace('bgra', 'oops')));
    await nextEvent(shader, 'fx-error');
    shader.firstChild.firstChild.data = SWAP;
    expectPixels(await drawn(user), swapped(image), 1);
    shader.firstChild.textContent = SWAP.replace('bgra', 'ggga');
    await nextEvent(shader, 'fx-load');
    expectPixels(
      await drawn(user),
      mapped(image, ([, g]) => [g, g, g, 1]),
      1,
    );
    expect([shader.error, user.error]).to.eql([null, null]);
  });

  it('follows the last src that was set, and loads nothing again when moved', async () => {
    const [slow, quick] = [
      await serve('slow.glsl', FSH, { delay: 200 }),
      await serve('quick.glsl', SWAP),
    ];
    const { user, shader, errors } = pair(`src="${slow}"`);
    await shader.updateComplete;
    shader.src = quick;
    expect(shader.getAttribute('src')).to.equal(quick);
    expectPixels(await drawn(user), swapped(image), 1);
    mount().append(shader);
    await fetch(slow);
    expectPixels(await drawn(user), swapped(image), 1);
    expect([await requestCount(quick), errors]).to.eql([1, []]);
  });

  it("reports a compile error with no sprite, counting lines from the script's first", async () => {
    const shader = mount(
      `<fx-shader name="lone">${script('\n  vec2 fxWarp(vec2 uv) {\n    return uv * oops;\n  }')}</fx-shader>`,
    ).firstChild;
    const { detail } = await nextEvent(shader, 'fx-error');
    expect(detail).to.equal(shader.error);
    expect(detail.message).to.match(
      /^<fx-shader name="lone">, line 2: 'oops'.*\n2 \| return uv \* oops;$/,
    );
  });

  it('refuses a reserved or missing name', async () => {
    for (const [attribute, message] of [
      ['name="hover"', 'reserved'],
      ['', 'cannot name'],
    ]) {
      const shader = mount(`<fx-shader ${attribute}>${script(SWAP)}</fx-shader>`).firstChild;
      expect((await nextEvent(shader, 'fx-error')).detail.message).to.include(message);
    }
  });

  for (const [fault, body, message] of [
    ['is missing', undefined, /Could not load ".*bad\.fsh"\. The server answered 404/],
    ['is empty', ' \n', /bad\.fsh" is empty/],
    [
      'is an error page',
      '\n<!DOCTYPE html><title>Not found</title>',
      /bad\.fsh" is HTML, not GLSL/,
    ],
    [
      'is UTF-16',
      Uint16Array.from(`\ufeff${SWAP}`, (char) => char.charCodeAt(0)),
      /bad\.fsh" is not UTF-8/,
    ],
    ['has no entry point', 'float f() { return 1.0; }', /bad\.fsh" has no entry point/],
    ['is past the limit', SWAP + ' '.repeat(256 * 1024), /bad\.fsh" is over the limit of 256 kB/],
    [
      'does not compile',
      `\n\n${SWAP.replace(';', '')}`,
      /bad\.fsh", line 3: .*\n3 \| vec4 fxColor/,
    ],
    ['does not link', FSH, /bad\.fsh" does not link/],
  ] as const) {
    it(`tells itself and its users of a file that ${fault}`, async () => {
      const src = body === undefined ? '/served/none/bad.fsh' : await serve('bad.fsh', body);
      const { user, shader } = pair(`src="${src}"`, '', 'gray');
      expect((await nextEvent(shader, 'fx-error')).detail.message).to.match(message);
      expectPixels(
        await drawn(user),
        mapped(image, ([r, g, b]) => [...Array(3).fill(0.3 * (r + g + b)), 1]),
        1,
      );
      expect(user.error.message).to.match(message);
    });
  }

  it('tells a user with arguments why it did not load', async () => {
    const { user } = pair('src="/served/none/bad.fsh"');
    user.effect = `${user.effect.trim()}(size: 2)`;
    await user.rendered();
    expect(user.error.message).to.include('404');
  });

  it('waits for the parser to add its children, under a strict CSP', async () => {
    const frame = mount(
      `<iframe src="${await serve('blank.html', '<!doctype html>', { type: 'text/html' })}"></iframe>`,
    ).firstChild;
    await nextEvent(frame, 'load');
    const page = frame.contentDocument;
    const errors = [];
    // WebKit may hold an `async` module back for as long as the parser is open.
    const loader = await serve('load.js', `import('/entries/index.ts')`, {
      type: 'text/javascript',
    });
    page.open();
    page.addEventListener('fx-error', (event) => errors.push(event.detail));
    page.addEventListener('securitypolicyviolation', (event) =>
      errors.push(event.violatedDirective),
    );
    page.write(`<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src data:">
      <script src="${loader}"></script><body>`);
    await frame.contentWindow.customElements.whenDefined('fx-shader');
    for (const piece of [
      '<fx-shader name="slow">',
      `<script type="x-shader/x-fragment">${SWAP.slice(0, 40)}`,
      `${SWAP.slice(40)}</script></fx-shader>`,
    ]) {
      page.write(piece);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    page.write(`<fx-sprite src="${image.url}" effect="slow"></fx-sprite>`);
    page.close();
    const pixels = read(await createImageBitmap(await page.querySelector('fx-sprite').toBlob()));
    expect(errors).to.eql([]);
    expectPixels(pixels, swapped(image), 1);
  });
});
