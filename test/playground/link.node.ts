import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { deflateSync } from 'node:zlib';
import { readFragment, writeFragment } from '../../stories/playground/storage/link.js';

// The fixtures are what each version wrote. Never write them again: add others for a new version.
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

function workOf(version) {
  const { works, files } = JSON.parse(fixture(`shelf-${version}.json`));
  return {
    look: works[0].look,
    files: files.map(({ name, type, bytes }) => ({
      name,
      type,
      bytes: new Uint8Array(Buffer.from(bytes, 'base64')),
    })),
  };
}

const LINK = fixture('link-1.txt').trim();
const WORK = workOf(1);

const linkOf = (text) => `#look=1.${deflateSync(text).toString('base64url')}`;
const linkWith = (change, files = []) =>
  linkOf(JSON.stringify({ look: { ...WORK.look, ...change }, files }));

describe('a link', () => {
  for (const version of [1, 2]) {
    it(`of version ${version} opens whole`, async () => {
      assert.deepEqual(await readFragment(fixture(`link-${version}.txt`).trim()), workOf(version));
    });
  }

  it('of version 1 keeps the defaults that it was made with, and a newer one takes those of today', async () => {
    const effect = [{ name: 'cel', values: { levels: '5' } }];
    const look = { ...WORK.look, chains: { ...WORK.look.chains, effect } };
    const [old] = (await readFragment(linkWith(look))).look.chains.effect;
    assert.deepEqual(old.values, { levels: '5', threshold: '0.05', size: '1' });
    assert.deepEqual((await readFragment(await writeFragment({ look, files: [] }))).look, look);
  });

  it('gives back what was written, also with the end of a sentence after it', async () => {
    assert.deepEqual(await readFragment(`${await writeFragment(WORK)}).`), WORK);
  });

  it('lets through only what a look has', async () => {
    const picture = { ...WORK.look.picture, onclick: 'alert(1)', style: 'color: red' };
    assert.deepEqual((await readFragment(linkWith({ picture, more: 1 }))).look, WORK.look);
  });

  const chains = (effect) => ({ chains: { ...WORK.look.chains, effect } });
  const file = (name, size) => ({
    name,
    type: '',
    bytes: Buffer.alloc(size).toString('base64url'),
  });
  const REFUSALS = {
    'is cut off': [LINK.slice(0, -20), /cut off/],
    'is empty': ['#look=', /damaged/],
    'is newer': [LINK.replace('=1.', '=3.'), /newer release/],
    'is no look': [linkOf('[]'), /damaged/],
    'unpacks to 20 MB': [linkOf(' '.repeat(20e6)), /too large/],
    'has large files': [linkWith({}, [file('a.png', 70_000)]), /too large/],
    'has a path for a file': [linkWith({}, [file('art/hero.svg', 1)]), /name of a file/],
    'has a chain for a name': [linkWith(chains([{ name: 'mask(url(a))', values: {} }])), /effect/],
    'has 33 effects': [linkWith(chains(Array(33).fill({ name: 'hue', values: {} }))), /chain/],
    'has CSS for a colour': [linkWith({ text: { ...WORK.look.text, color: 'red;' } }), /colour/],
    'has CSS for a font': [linkWith({ text: { ...WORK.look.text, font: 'serif;' } }), /font/],
    'has markup for a number': [linkWith({ shader: { glsl: '', padding: '"><b>' } }), /padding/],
  };
  for (const [what, [link, message]] of Object.entries(REFUSALS)) {
    it(`is refused if it ${what}`, () => assert.rejects(readFragment(link), message));
  }
});
