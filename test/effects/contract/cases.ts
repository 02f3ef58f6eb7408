// The effects that the contract holds for, and the arguments that each is tried with.
import { findDefinition } from '../../../chain/registry.js';
import { listEffects } from '../../../entries/index.js';
import { serve } from '../../support/files.js';
import { opaque, soft, toBlob } from '../../support/pixels.js';

const MAP = `url(${await serve('map.png', await toBlob(opaque(16, 4)))})`;
const OTHER_MAP = `url(${await serve('map.png', await toBlob(soft(16, 4)))})`;

/** Arguments under which an effect shows, and every parameter counts, where its defaults are not enough. */
const SHOWING = {
  brightness: { value: 1.4 },
  bulge: { x: 0.2 },
  cel: { threshold: 0.4, size: 1 },
  'color-matrix': { matrix: '0 1 0 0 0  0 0 1 0 0.2  1 0 0 0 0  0 0 0 1 0' },
  contrast: { value: 1.6 },
  convolve: { kernel: '1 0 1 0 2 0 -1 1 0' },
  hue: { adjust: 1 },
  emit: { columns: 4 },
  burst: { columns: 4 },
  dissolve: { map: 'none' },
  'hue-rotate': { angle: 1 },
  mask: { image: OTHER_MAP },
  opacity: { value: 0.5 },
  palette: { from: 'red lime blue', to: 'gold navy pink', tolerance: 0.6 },
  saturate: { value: 2 },
  texture: { scroll: '0.3 0.2' },
  'tilt-shift': { angle: 0.5 },
  twist: { x: 0.2 },
};

/** These show a new picture several times a second on purpose, as film does. */
export const STEPPED = ['glitch', 'grain', 'old-film'];

/** Their particles do not come from the picture, so they show on an empty one too. */
export const OVERLAYS = ['burst', 'confetti', 'snow'];

export const chain = (name: string, values = {}) =>
  `${name}(${Object.entries(values)
    .map(([key, value]) => `${key}: ${value}`)
    .join(', ')})`;

/** Values that a user might give a parameter, the ends of its range first. */
export function candidates({ type, min, max, options, size = 4, colors }) {
  const row = (value) => Array.from({ length: size }, (_, i) => value(i)).join(' ');
  if (type === 'keyword') return options;
  if (type === 'boolean') return [false, true];
  if (type === 'color') return ['transparent', 'white', '#20c040'];
  if (type === 'image') return [MAP, OTHER_MAP];
  if (type === 'list' && colors) return ['black white', 'teal orange white'];
  if (type === 'vector' || type === 'list') return [row(() => 0), row((i) => ((i * 7) % 5) / 5)];
  return [min, max, min + 0.62 * (max - min)];
}

export const EFFECTS = listEffects().map(({ name }) => findDefinition(name));

export function showing({ name, parameters }, more = {}) {
  const maps = parameters
    .filter(({ type, isMask }) => type === 'image' && !isMask)
    .map((parameter) => [parameter.name, MAP]);
  return chain(name, { ...Object.fromEntries(maps), ...SHOWING[name], ...more });
}

export const has = ({ parameters }, name: string) =>
  parameters.some((parameter) => parameter.name === name);

/** All but `within`, which has rules of its own. */
export const ownParameters = ({ parameters }) => parameters.filter(({ isMask }) => !isMask);

/** Arguments that each set one parameter to an end of its range. */
export function endsOf(effect) {
  return ownParameters(effect).flatMap((parameter) =>
    candidates(parameter)
      .slice(0, parameter.options?.length ?? 2)
      .map((value) => ({ [parameter.name]: value })),
  );
}

/** A function from more arguments to the attributes under which an effect shows. */
export function shownWith(effect) {
  return (more?: object) => ({ effect: showing(effect, more) });
}
