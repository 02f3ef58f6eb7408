// Looks and files for the tests to start from.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { json, png } from './support.mjs';

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
export const SHELF = JSON.parse(fixture('shelf-1.json'));
const FIXTURE_LOOK = SHELF.works[0].look;
/** Its green frame, times 0.6, inverted. */
export const FIXTURE_COLOR = [255, 102, 255, 255];

export const RED = [255, 0, 0, 255];
export const GREEN = [0, 255, 0, 255];
export const BLUE = [0, 0, 255, 255];

export const square = (name, color) => png(name, 8, 8, () => color);
export const step = (name, values = {}) => ({ name, values });

/** A link to the potion with this chain: a quick way to a look with few programs to compile. */
export function linkTo(effect = [], change = {}, files = []) {
  const chains = { effect, hover: [], focus: [], active: [], checked: [], disabled: [] };
  const picture = { src: 'art/potion.svg' };
  const look = { ...FIXTURE_LOOK, picture, chains, backdrop: 'checks', ...change };
  const linked = files.map(({ name, mimeType, buffer }) => ({
    name,
    type: mimeType,
    bytes: buffer.toString('base64url'),
  }));
  return `/#look=1.${deflateSync(JSON.stringify({ look, files: linked })).toString('base64url')}`;
}

export const pack = (name, image, ...links) =>
  json(`${name}.json`, {
    frames: { [`${name}-gem`]: { frame: { x: 0, y: 0, w: 8, h: 8 } } },
    meta: { image, size: { w: 8, h: 8 }, related_multi_packs: links },
  });
