import { expect } from 'chai';
import { draw } from '../../support/page.js';
import { at, difference, expectPixels, picture } from '../../support/pixels.js';
import { chain, endsOf, OVERLAYS, shownWith } from './cases.js';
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

/** What holds for the pixels of every effect. */
export function testPixels(effect) {
  const shown = shownWith(effect);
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
    expect(Math.max(...empty.data) > 0, 'an empty picture').to.equal(
      OVERLAYS.includes(effect.name),
    );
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
}
