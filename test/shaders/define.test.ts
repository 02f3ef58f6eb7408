import { expect } from 'chai';
import { defineEffect, definePreset, listEffects } from '../../entries/index.js';
import { draw, drawn, sprite } from '../support/page.js';
import { expectPixels, fromFunction, opaque, solid } from '../support/pixels.js';
import { swapped } from './support.js';

const image = opaque();
const SWAP = 'vec4 fxColor(vec4 color, vec2 uv) { return color.bgra; }';
const showing = (declarations: string, color: string) =>
  `${declarations}\nvec4 fxColor(vec4 c, vec2 uv) { return ${color}; }`;

describe('defineEffect', () => {
  it('lists the effect with its parameters', () => {
    defineEffect(' Listed ', { glsl: showing('uniform float waveHeight; // = 0.02', 'c') });
    const { animated, parameters } = listEffects().find(({ name }) => name === 'listed');
    expect([animated, ...parameters.map((row) => [row.name, row.default])]).to.eql([
      false,
      ['wave-height', 0.02],
      ['within', ''],
      ['amount', 1],
    ]);
  });

  it('shadows a built-in, and redraws its users', async () => {
    const element = sprite({ src: image.url, effect: 'hue' });
    await element.rendered();
    defineEffect('hue', { glsl: SWAP });
    expectPixels(await drawn(element), swapped(image), 1);
  });

  it('refuses bad names and options', () => {
    for (const name of 'effect hover focus active checked disabled slice aria data NONE'.split(
      ' ',
    )) {
      expect(() => defineEffect(name, { glsl: SWAP })).to.throw(/is reserved/);
    }
    for (const name of ['', 'two words', '3d', 'a(b)', undefined])
      expect(() => defineEffect(name, { glsl: SWAP })).to.throw(/cannot name/);
    for (const padding of [-1, 513, '2em'])
      expect(() => defineEffect('a', { glsl: SWAP, padding })).to.throw(/from 0 to 512/);
    expect(() => defineEffect('a', SWAP)).to.throw(/not text/);
    expect(() => defineEffect('a', { glsl: `// ${SWAP}` })).to.throw(
      /Shader "a" has no entry point/,
    );
    expect(() => defineEffect('a', { glsl: SWAP, vertex: 'void main() {}' })).to.throw(
      /each need a void main/,
    );
  });

  it("reports a compile error in the shader's own lines and names, and draws the rest", async () => {
    defineEffect('swap', { glsl: SWAP });
    for (const name of ['one', 'two']) {
      defineEffect(name, {
        glsl: `/* a\r\nb */\r\nuniform float ${name};\r\n${showing('', `c;\n  ${name}.oops(1) // here\n`)}`,
      });
      const element = sprite({ src: image.url, effect: `swap ${name}` });
      expectPixels(await drawn(element), swapped(image), 1);
      expect(element.error.message).to.match(
        new RegExp(`^Shader "${name}", line 6: .*\\n6 \\| ${name}.oops\\(1\\) // here$`),
      );
    }
    defineEffect('own', { glsl: showing('float xScale(float x) { return x; }', 'c * xScale(uv)') });
    const element = sprite({ src: image.url, effect: 'own' });
    await element.rendered();
    expect(element.error.message).to.include("line 2: 'xScale'");
  });
});

describe('definePreset', () => {
  before(() =>
    defineEffect('add', { glsl: showing('uniform vec3 light;', 'c + vec4(light * fxAmount, 0)') }),
  );

  it('names a chain, and multiplies its amounts', async () => {
    definePreset('warm', 'add(red, amount: 0.4) add(lime)');
    const pixels = await draw({ src: solid([0, 0, 0, 1]).url, effect: 'warm', 'warm-amount': 0.5 });
    expectPixels(
      pixels,
      fromFunction(8, 8, () => [0.2, 0.5, 0, 1]),
      1,
    );
  });

  it('refuses a chain that names it, is too long or cannot be read', () => {
    expect(() => definePreset('loop', 'gray Loop(0.5)')).to.throw(/"loop" names itself/);
    expect(() => definePreset('long', 'gray '.repeat(33))).to.throw(/at most 32 effects/);
    expect(() => definePreset('long', 'x'.repeat(5000))).to.throw(/at most 4096 characters/);
    expect(() => definePreset('open', 'blur(2')).to.throw(/Cannot read/);
    expect(() => definePreset('hover', 'gray')).to.throw(/reserved/);
  });

  it('reports a longer cycle where it is used', async () => {
    definePreset('ping', 'pong');
    definePreset('pong', 'ping');
    const element = sprite({ src: image.url, effect: 'ping' });
    expectPixels(await drawn(element), image);
    expect(element.error.message).to.include('ping > pong > ping');
  });
});
