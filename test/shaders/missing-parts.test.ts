import { expect } from 'chai';
import { setPartLoader } from '../../chain/parts.js';
import { defineEffect, definePreset, listEffects } from '../../entries/shader.js';
import '../../entries/sprite.js';
import { serve } from '../support/files.js';
import { drawn, mount, nextEvent, sprite } from '../support/page.js';
import { at, expectPixels, fromFunction, opaque } from '../support/pixels.js';

const image = opaque(8, 8);
const swapped = fromFunction(8, 8, (x, y) =>
  [2, 1, 0, 3].map((channel) => at(image, x, y)[channel]),
);
const LOVE = 'vec4 effect(vec4 c, Image t, vec2 u, vec2 s) { return Texel(t, u).bgra; }';

/** An `<fx-shader>` of this name, and a sprite that uses it. */
function pair(name: string, attributes: string, glsl = '') {
  const parent = mount(`<fx-shader name="${name}" ${attributes}>${glsl}</fx-shader>`);
  return { shader: parent.firstChild, user: sprite({ src: image.url, effect: name }, parent) };
}

describe('a missing dialect', () => {
  it('is named, and takes hold when it is imported, unless the name has been taken since', async () => {
    const { shader, user } = pair('early', '', LOVE);
    defineEffect('retaken', { glsl: LOVE });
    definePreset('retaken', 'gray');
    expect((await nextEvent(shader, 'fx-error')).detail.message).to.include(
      'Import "fx-elements/dialects/love"',
    );
    expectPixels(await drawn(user), image);
    expect(user.error.message).to.equal(shader.error.message);

    const loaded = nextEvent(shader, 'fx-load');
    await import('../../entries/dialects/love.js');
    await loaded;
    expectPixels(await drawn(user), swapped, 1);
    expect([shader.error, user.error]).to.eql([null, null]);
    expect(listEffects().find(({ name }) => name === 'retaken').description).to.equal('gray');
  });

  it('is awaited, with no error, where there is an autoloader', async () => {
    const entries = ['dialects/gamemaker'];
    const load = () => import('../../entries/dialects/gamemaker.js').then(() => {});
    setPartLoader({ entries, load: (entry) => (entries.includes(entry) ? load() : undefined) });
    defineEffect('awaited', {
      glsl: 'varying vec2 v_vTexcoord; void main() { gl_FragColor = texture2D(gm_BaseTexture, v_vTexcoord).bgra; }',
    });
    const user = sprite({ src: image.url, effect: 'awaited' });
    const errors = [];
    user.addEventListener('fx-error', (event) => errors.push(event.detail));
    expectPixels(await drawn(user), swapped, 1);
    expect(errors).to.eql([]);
  });

  it('is the one that the dialect attribute names', async () => {
    const { shader } = pair('named', 'dialect="pixi"', 'void main() {}');
    expect((await nextEvent(shader, 'fx-error')).detail.message).to.include('dialects/pixi');
    shader.dialect = 'cocos';
    await nextEvent(shader, 'fx-load');
  });
});

describe("Godot's #include", () => {
  before(() => import('../../entries/dialects/godot.js'));

  /** Serves a library, and beside it a shader that includes it twice. */
  async function including(library: string, path: (url: string) => string) {
    const url = await serve('library.gdshaderinc', library);
    const line = `#include "${path(url)}"\n`;
    const glsl = `shader_type canvas_item;\n${line}${line}void fragment() { COLOR = swap(COLOR); }`;
    return `src="${await serve('a.gdshader', glsl)}"`;
  }
  const relative = (url: string) => `../${url.split('/').slice(-2).join('/')}`;
  const inProject = (url: string) => `res://${url.slice(url.indexOf('served/'))}`;

  for (const path of [relative, inProject]) {
    it(`loads a file once, by a path such as ${path('/served/1/a')}`, async () => {
      const { user } = pair(
        path.name,
        await including('vec4 swap(vec4 c) { return c.bgra; }', path),
      );
      expectPixels(await drawn(user), swapped, 1);
      expect(user.error).to.equal(null);
    });
  }

  for (const [fault, path, message] of [
    ['an error in that file', relative, /library\.gdshaderinc", line 2: 'oops'/],
    ['a file that is missing', () => '../none/gone.gdshaderinc', /Could not load ".*gone.*404/],
    ['a path that is not one', () => 'uid://abc', /line 2: #include takes a relative/],
  ] as const) {
    it(`tells of ${fault}`, async () => {
      const src = await including('vec4 swap(vec4 c) {\n  return oops;\n}', path);
      const { shader } = pair('faulty', src);
      expect((await nextEvent(shader, 'fx-error')).detail.message).to.match(message);
    });
  }
});
