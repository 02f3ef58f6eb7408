import { expect } from 'chai';
import { defineEffect } from '../../../entries/index.js';
import { draw } from '../../support/page.js';
import { at, difference, expectPixels, picture } from '../../support/pixels.js';
import { chain, describeEach, endsOf } from './cases.js';
import { faultsIn } from './gl-output.js';
import {
  aligned,
  attributesOf,
  batch,
  borders,
  HEIGHT,
  NOTHING,
  PHOTO,
  SHEET,
  SPECK,
  TILE,
  WIDTH,
} from './pictures.js';
import { defaultsOf, uniformsAt } from './uniforms.js';

describe('the check for valid pixels', () => {
  const ZERO = 'uniform float zero;';
  const COLOR = 'vec4 fxColor(vec4 c, vec2 uv)';

  for (const [where, glsl, effect] of [
    ['a colour', `${COLOR} { return vec4(c.rgb / c.a * c.a, c.a); }`, 'faulty'],
    ['an early pass', `${ZERO}\n${COLOR} { return c * zero / zero; }`, 'faulty blur gray'],
    ['a place', `${ZERO}\nvec2 fxWarp(vec2 uv) { return uv * zero / zero; }`, 'faulty'],
  ]) {
    it(`finds a NaN in ${where}`, async () => {
      defineEffect('faulty', { glsl });
      expect(await faultsIn(() => batch([{ effect }]))).to.include('NaN');
    });
  }
});

describeEach((effect, shown) => {
  const ends = endsOf(effect);

  it('hands the GPU finite numbers at the ends of each range', () => {
    for (const end of ends) {
      if (typeof Object.values(end)[0] !== 'number' || end.amount === 0) continue;
      const numbers = uniformsAt(effect, { ...defaultsOf(effect), ...end }, 130);
      expect(
        numbers.filter((value) => !Number.isFinite(value)),
        chain(effect.name, end),
      ).to.eql([]);
    }
  });

  it('writes valid pixels at the ends of each range', async () => {
    for (const attributes of [shown(), ...ends.map(shown)])
      expect(await faultsIn(() => batch([attributes])), attributes.effect).to.eql([]);
  });

  it('shows nothing of what is transparent, and is not cut where it grows', async () => {
    const [empty, speck] = await batch(
      [NOTHING, SPECK].map(({ url }) => ({ ...shown(), src: url })),
    );
    expect(Math.max(...empty.data), 'an empty picture').to.equal(0);
    expect(Math.max(...borders(speck)), 'far from the art').to.be.at.most(3);

    const cases = [
      shown(),
      ...(effect.animated ? [570, 1210].map((time) => ({ ...shown(), time })) : []),
      ...ends.map(shown),
    ];
    const pictures = await Promise.all(
      cases.map((more) => draw(attributesOf({ ...more, src: TILE.url }))),
    );
    pictures.forEach((pixels, i) => {
      const [top, right, bottom, left] = borders(pixels);
      if (pixels.width > WIDTH)
        expect(Math.max(left, right), `${cases[i].effect} at the sides`).to.be.at.most(3);
      if (pixels.height > HEIGHT)
        expect(Math.max(top, bottom), `${cases[i].effect} above and below`).to.be.at.most(3);
    });
  });

  it("is reproducible, and the same on a sheet's frame as on a lone image", async () => {
    const [lone] = await batch([shown()]);
    const [, again, framed] = await batch([
      { src: PHOTO.url, effect: 'gray' },
      shown(),
      { ...shown(), ...SHEET },
    ]);
    expectPixels(again, lone);
    expectPixels(...aligned(framed, lone), 2);
  });

  it('works on the grid of pixel art', async () => {
    const [plain, small, large] = await Promise.all(
      [{}, shown(), { ...shown(), scale: 3 }].map((more) =>
        draw(attributesOf({ ...more, pixelated: '' })),
      ),
    );
    expect(
      small.width !== plain.width ||
        small.height !== plain.height ||
        difference(small, plain).by > 2,
      'it shows',
    ).to.equal(true);
    const scale = large.width / small.width;
    expectPixels(
      large,
      picture(large.width, large.height, (x, y) =>
        at(small, Math.floor(x / scale), Math.floor(y / scale)),
      ),
      1,
    );
  });
});
