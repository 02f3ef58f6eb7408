import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { BLUE, fixture, FIXTURE_COLOR, linkTo, pack, RED, square, step } from './looks.mjs';
import {
  code,
  drawn,
  isSaved,
  newProfile,
  notice,
  open,
  origin,
  pick,
  png,
  radio,
  savePng,
  shows,
  stage,
  useDatabase,
} from './support.mjs';

describe('what is stored', () => {
  for (const version of [1, 2]) {
    it(`of version ${version} opens whole, from the browser and from a link`, async () => {
      const shelf = JSON.parse(fixture(`shelf-${version}.json`));
      const profile = await newProfile();
      await useDatabase(profile, shelf);
      const kept = await open(profile);
      const linked = await open(null, `/${fixture(`link-${version}.txt`).trim()}`);
      assert.equal(await code(kept).textContent(), await code(linked).textContent());
      for (const page of [kept, linked]) {
        assert.deepEqual((await drawn(stage(page))).middle, FIXTURE_COLOR);
      }
      await radio(kept, 'Light').check();
      await isSaved(kept);
      const [{ id, look }, ...others] = await useDatabase(profile);
      assert.deepEqual([id, look, others], [1, { ...shelf.works[0].look, backdrop: 'light' }, []]);
    });
  }

  it('by a newer release is left as it is', async () => {
    const profile = await newProfile();
    const newer = { id: 1, version: 3, revision: 1, savedAt: 1, look: { layers: [] } };
    await useDatabase(profile, { works: [newer] });
    const page = await open(profile);
    await shows(page.getByRole('alert'), 'newer release');
    await radio(page, 'Light').check();
    await isSaved(page);
    const works = await useDatabase(profile, {}, 2);
    assert.deepEqual([works[0], works.length], [newer, 2]);

    await radio(page, 'Dark').check();
    await shows(page.locator('.saved'), 'Not saved: a newer release');
    assert.deepEqual(await useDatabase(profile, {}, 2), works);
  });

  // A request for any of these would be a fault: see support.mjs.
  it("in a stranger's link fetches nothing, and adds no markup", async () => {
    const away = `${origin()}/away`;
    const sampler = `uniform sampler2D map; // = url(${away}.png)
      vec4 fxColor(vec4 color, vec2 uv) { return texture(map, uv); }`;
    const include = `shader_type canvas_item;\n#include "away.gdshaderinc"\nvoid fragment() {}`;
    const alt = '"><img src=/away.png>';
    const steps = [
      step('mask', { image: `${away}.png` }),
      step('opacity', { value: `1) mask(url(${away}.png)` }),
      step('my-shader'),
    ];
    const shader = (glsl) => ({ shader: { glsl, padding: 0 } });
    const sheet = (...rest) =>
      linkTo([], { picture: { sheet: 'a.json' } }, [pack('a', ...rest), square('a.png', RED)]);

    const page = await open(
      null,
      linkTo(steps, { picture: { src: 'art/potion.svg', alt }, ...shader(sampler) }),
    );
    await drawn(stage(page));
    assert.equal(await stage(page).getAttribute('effect'), 'mask opacity');
    assert.equal(await page.locator('img').count(), 0);
    for (const [link, message] of [
      [linkTo(steps, { picture: { src: `${away}.png` }, ...shader(include) }), 'This look needs'],
      [sheet(`${away}.png`), 'needs away.png'],
      [sheet('a.png', `${away}.json`), 'needs away.json'],
    ]) {
      await page.goto(link);
      await shows(notice(page), message);
      await drawn(stage(page));
    }
    await page.goto('/#look=1.broken');
    await shows(page.getByRole('alert'), 'Cannot open this link: it is cut off or damaged');
  });

  it('without its file shows a sample, and takes up its settings when the file comes', async () => {
    const page = await open(
      null,
      linkTo([], { picture: { src: 'strip.png', columns: '2', frame: '1' } }),
    );
    await shows(notice(page), 'This look needs strip.png');
    await shows(code(page), 'hero.svg');
    await pick(
      page,
      png('strip.png', 16, 8, (x) => (x < 8 ? RED : BLUE)),
    );
    await shows(code(page), 'strip.png');
    assert.deepEqual((await savePng(page)).middle, BLUE);
  });
});
