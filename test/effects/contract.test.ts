import { expect } from 'chai';
import { findDefinition } from '../../chain/registry.js';
import { defineEffect, listEffects } from '../../entries/index.js';
import { serve } from '../support/files.js';
import { draw, mount, placed, sprite } from '../support/page.js';
import {
  at,
  crop,
  difference,
  expectPixels,
  opaque,
  picture,
  soft,
  toBlob,
} from '../support/pixels.js';
import { count, quiet } from '../support/spy.js';

const [WIDTH, HEIGHT] = [28, 24];
const DAY = 86_400_000;

const PHOTO = opaque(WIDTH, HEIGHT);
const inset = (margin: number) =>
  picture(WIDTH, HEIGHT, (x, y) =>
    Math.min(x, y, WIDTH - 1 - x, HEIGHT - 1 - y) < margin ? [0, 0, 0, 0] : at(PHOTO, x, y),
  );
const [TILE, SPECK, NOTHING] = [inset(2), inset(9), inset(HEIGHT)];
const BLOB = soft(WIDTH - 4, HEIGHT - 3);
/** Soft in places and solid up to its right side, with a margin that a packer would trim. */
const artAt = (x: number, y: number) =>
  x > 15 && y > 7 && y < 16 ? at(PHOTO, x, y) : at(BLOB, x - 3, y - 2);
const ART = picture(WIDTH, HEIGHT, artAt);

const MAP = `url(${await serve('map.png', await toBlob(opaque(16, 4)))})`;
const OTHER_MAP = `url(${await serve('map.png', await toBlob(soft(16, 4)))})`;

/** Arguments under which an effect shows, and every parameter counts, where its defaults are not enough. */
const SHOWING = {
  brightness: { value: 1.4 },
  bulge: { x: 0.2 },
  cel: { threshold: 0.4 },
  'color-matrix': { matrix: '0 1 0 0 0  0 0 1 0 0.2  1 0 0 0 0  0 0 0 1 0' },
  contrast: { value: 1.6 },
  convolve: { kernel: '1 0 1 0 2 0 -1 1 0' },
  hue: { adjust: 1 },
  'hue-rotate': { angle: 1 },
  mask: { image: OTHER_MAP },
  opacity: { value: 0.5 },
  palette: { from: 'red lime blue', to: 'gold navy pink', tolerance: 0.6 },
  saturate: { value: 2 },
  'tilt-shift': { angle: 0.5 },
  twist: { x: 0.2 },
};

/** These show a new picture several times a second on purpose, as film does. */
const STEPPED = ['glitch', 'grain', 'old-film'];

const chain = (name: string, values = {}) =>
  `${name}(${Object.entries(values)
    .map(([key, value]) => `${key}: ${value}`)
    .join(', ')})`;

const attributesOf = (more) => ({ src: ART.url, paused: '', time: 130, ...more });

/** Draws sprites in one batch, and gives each canvas with the place of its box. */
async function batch(list: object[]) {
  const parent = mount();
  const elements = list.map((more) => sprite(attributesOf(more), parent));
  await Promise.all(elements.map((element) => element.rendered()));
  const pictures = await Promise.all(elements.map(placed));
  for (const element of elements)
    expect(element.error?.message, element.getAttribute('effect')).to.equal(undefined);
  parent.remove();
  return pictures;
}

/** Two canvases cut to one size, with their boxes in the same place. */
function aligned(...pair) {
  const [left, top, right, bottom] = [
    (p) => p.left,
    (p) => p.top,
    (p) => p.width - p.left,
    (p) => p.height - p.top,
  ].map((reach) => Math.max(...pair.map(reach)));
  return pair.map((p) => crop(p, p.left - left, p.top - top, left + right, top + bottom));
}

const apart = (a, b) => difference(...aligned(a, b)).by;

/** The difference in 255ths, averaged over the frame's area. */
function meanApart(a, b) {
  const [first, second] = aligned(a, b);
  return (
    (first.data.reduce((sum, value, i) => sum + Math.abs(value - second.data[i]), 0) * 255) /
    (4 * WIDTH * HEIGHT)
  );
}

/** The highest alpha along the top, right, bottom and left, in 255ths. */
function borders(pixels) {
  const { width, height } = pixels;
  return [
    [0, 0, width, 1],
    [width - 1, 0, 1, height],
    [0, height - 1, width, 1],
    [0, 0, 1, height],
  ].map((strip) => Math.round(255 * Math.max(...crop(pixels, ...strip).data)));
}

/** Values that a user might give a parameter, the ends of its range first. */
function candidates({ type, min, max, options, size = 4, colors }) {
  const row = (value) => Array.from({ length: size }, (_, i) => value(i)).join(' ');
  if (type === 'keyword') return options;
  if (type === 'boolean') return [false, true];
  if (type === 'color') return ['transparent', 'white', '#20c040'];
  if (type === 'image') return [MAP, OTHER_MAP];
  if (type === 'list' && colors) return ['black white', 'teal orange white'];
  if (type === 'vector' || type === 'list') return [row(() => 0), row((i) => ((i * 7) % 5) / 5)];
  return [min, max, min + 0.62 * (max - min)];
}

/** Every number that an effect hands to its shaders at a time, found without drawing. */
function uniformsAt(effect, values, milliseconds: number) {
  const numbers: number[] = [];
  const frame = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
  const input = { ...frame, step: 1, key: 0 };
  effect.draw(
    {
      input,
      frame,
      density: 1,
      pixelated: false,
      time: milliseconds / 1000,
      uniforms: {},
      imageSize: () => [16, 4],
      grown: () => frame,
      pass(_, uniforms) {
        numbers.push(
          ...Object.values(uniforms)
            .flat()
            .filter((value) => typeof value === 'number'),
        );
        return input;
      },
    },
    values,
  );
  return numbers;
}

/** Parsed defaults, near enough for {@link uniformsAt}. */
const defaultsOf = ({ parameters }) =>
  Object.fromEntries(
    parameters.map(({ name, type, default: value, size = 4, colors }) => [
      name,
      ['color', 'vector', 'list'].includes(type)
        ? Array(type === 'list' && colors ? 8 : size).fill(0.5)
        : value,
    ]),
  );

/** For each phase of a moving effect, the millisecond just before it first wraps around. */
function wraps(effect) {
  const values = defaultsOf(effect);
  const STEP = 64;
  const rows = Array.from({ length: 12_000 }, (_, i) => uniformsAt(effect, values, i * STEP));
  const found = rows[0].flatMap((_, slot) => {
    const change = (i) => Math.abs(rows[i + 1][slot] - rows[i][slot]);
    const index = rows.findIndex(
      (_, i) => i && i < rows.length - 2 && change(i) > 3 * Math.max(change(i - 1), change(i + 1)),
    );
    if (index < 0) return [];
    const fine = Array.from(
      { length: STEP + 1 },
      (_, i) => uniformsAt(effect, values, index * STEP + i)[slot],
    );
    const changes = fine.slice(1).map((value, i) => Math.abs(value - fine[i]));
    return index * STEP + changes.indexOf(Math.max(...changes));
  });
  return [...new Set(found)];
}

/** A sheet with the art trimmed, turned a quarter clockwise, and hemmed in by magenta. */
const SHEET = await (async () => {
  const [x, y, w, h] = [3, 2, WIDTH - 3, HEIGHT - 3];
  const page = picture(h + 6, w + 6, (across, down) =>
    across < 3 || down < 3 || across >= h + 3 || down >= w + 3
      ? [1, 0, 1, 1]
      : artAt(x + down - 3, y + h + 2 - across),
  );
  const art = {
    frame: { x: 3, y: 3, w, h },
    rotated: true,
    trimmed: true,
    spriteSourceSize: { x, y, w, h },
    sourceSize: { w: WIDTH, h: HEIGHT },
  };
  const sheet = await serve(
    'sheet.json',
    JSON.stringify({ frames: { art }, meta: { image: 'page.png' } }),
    { type: 'application/json' },
  );
  return { src: page.url, sheet, frame: 'art' };
})();

// A canvas hides colour above alpha, and NaN. This shows both, as red.
defineEffect('is-invalid', {
  glsl: `vec4 fxColor(vec4 c, vec2 uv) {
    bool valid = all(greaterThanEqual(c, vec4(0))) && all(lessThanEqual(c, vec4(c.aaa + 0.004, 1)));
    return vec4(valid ? 0.0 : fxAmount, 0, 0, 1);
  }`,
});

const EFFECTS = listEffects()
  .filter(({ name }) => name !== 'is-invalid')
  .map(({ name }) => findDefinition(name));

function showing({ name, parameters }, more = {}) {
  const maps = parameters
    .filter(({ type }) => type === 'image')
    .map((parameter) => [parameter.name, MAP]);
  return chain(name, { ...Object.fromEntries(maps), ...SHOWING[name], ...more });
}

const has = ({ parameters }, name: string) =>
  parameters.some((parameter) => parameter.name === name);

describe('the effect library', () => {
  it('has 74 effects', () => {
    expect(EFFECTS.length).to.equal(74);
  });

  it('rests at amount 0, at speed 0, and under every effect that is not animated', async () => {
    const parent = mount();
    const elements = EFFECTS.flatMap((effect) =>
      effect.animated
        ? [{ amount: 0 }, { speed: 0 }].map((more) => showing(effect, more))
        : showing(effect),
    ).map((effect) => sprite({ src: ART.url, effect, motion: 'always' }, parent));
    await Promise.all(elements.map((element) => element.rendered()));
    await quiet();
    expect(elements.filter((element) => element.error)).to.eql([]);
  });
});

for (const effect of EFFECTS)
  describe(`${effect.name}:`, () => {
    const { name, parameters } = effect;
    const shown = (more?) => ({ effect: showing(effect, more) });
    const ends = parameters.flatMap((parameter) =>
      candidates(parameter)
        .slice(0, parameter.options?.length ?? 2)
        .map((value) => ({ [parameter.name]: value })),
    );

    it('is described, with a range around each default', () => {
      expect(effect.description).to.match(/^[A-Z].*\.$/);
      expect(parameters.at(-1).name).to.equal('amount');
      for (const parameter of parameters.filter(({ type }) =>
        ['number', 'length', 'angle', 'time'].includes(type),
      )) {
        expect(parameter.min, parameter.name).to.be.below(parameter.max);
        expect(parameter.default, parameter.name).to.be.within(parameter.min, parameter.max);
      }
      if (has(effect, 'progress')) expect(defaultsOf(effect).progress).to.equal(0.5);
    });

    it('draws, and each parameter changes pixels', async () => {
      const [plain, , drawn] = await batch([{}, { effect: name }, shown()]);
      expect(apart(drawn, plain), 'against the plain picture').to.be.above(2);
      let unseen = parameters;
      // Some show only at a photo's edge, on a larger picture or at a later time.
      for (const setting of [
        {},
        { src: PHOTO.url, time: 2700 },
        { src: PHOTO.url, width: 200, time: 900 },
      ]) {
        const tries = unseen.flatMap((parameter) =>
          candidates(parameter).map((value) => ({ [parameter.name]: value })),
        );
        if (!tries.length) return;
        const [base, ...pictures] = await batch(
          [{}, ...tries].map((more) => ({ ...shown(more), ...setting })),
        );
        unseen = unseen.filter(
          (parameter) =>
            !tries.some((more, i) => parameter.name in more && apart(pictures[i], base) > 2),
        );
      }
      expect(
        unseen.map((parameter) => parameter.name),
        'without effect',
      ).to.eql([]);
    });

    it('is the untouched picture at amount 0, for no draw, and sets out from it', async () => {
      const rests = [
        shown({ amount: 0 }),
        ...(has(effect, 'progress') ? [shown({ progress: 0 })] : []),
      ];
      let plain;
      const plainWork = await count(async () => ([plain] = await batch([{}])));
      for (const rest of rests) {
        const work = await count(async () => expectPixels((await batch([rest]))[0], plain));
        expect(work.draws, 'draws').to.be.at.most(plainWork.draws);
      }
      const [faint] = await batch([shown({ amount: 0.002 })]);
      expect(meanApart(faint, plain), 'at amount 0.002').to.be.below(2);
    });

    it('gives valid pixels at the ends of each range', async () => {
      for (const end of ends.filter(
        (end) => typeof Object.values(end)[0] === 'number' && end.amount !== 0,
      )) {
        const numbers = uniformsAt(effect, { ...defaultsOf(effect), ...end }, 130);
        expect(
          numbers.filter((value) => !Number.isFinite(value)),
          chain(name, end),
        ).to.eql([]);
      }
      const pictures = await batch(
        ends.map((end) => ({ effect: `${showing(effect, end)} is-invalid` })),
      );
      pictures.forEach(({ data }, i) =>
        expect(
          data.some((value, j) => j % 4 === 0 && value),
          chain(name, ends[i]),
        ).to.equal(false),
      );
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

    it(effect.animated ? 'moves, also after a day' : 'ignores the clock', async () => {
      for (const start of [0, DAY]) {
        const [first, ...later] = await batch(
          [0, 170, 530, 1310, 2190].map((time) => ({ ...shown(), time: start + time })),
        );
        expect(
          later.some((pixels) => apart(pixels, first) > 0),
          `from ${start} ms`,
        ).to.equal(effect.animated);
      }
    });

    if (!effect.animated) return;

    it('hands the GPU no number that grows with the clock', () => {
      // Past this, a 32-bit float is coarser than a thousandth; whole numbers hold longer.
      const coarse = uniformsAt(effect, defaultsOf(effect), 30 * DAY + 137).filter(
        (value) => Math.abs(value) > (Number.isInteger(value) ? 2 ** 24 : 2 ** 13),
      );
      expect(coarse).to.eql([]);
    });

    if (!STEPPED.includes(name))
      it('has no jump where it loops, nor after a day', async () => {
        const times = [...wraps(effect), DAY, DAY + 333, DAY + 777];
        const pictures = await batch(
          times.flatMap((time) =>
            [-1, 0, 1, 2].map((after) => ({ ...shown(), time: time + after })),
          ),
        );
        times.forEach((time, i) => {
          const [before, across, after] = [0, 1, 2].map((j) =>
            meanApart(pictures[4 * i + j], pictures[4 * i + j + 1]),
          );
          expect(across, `at ${time} ms`).to.be.at.most(2 * Math.max(before, after) + 0.1);
        });
      });

    it('flashes at most three times a second', async () => {
      const RATE = 24;
      const pictures = await batch(
        Array.from({ length: 2 * RATE }, (_, i) => ({
          effect: name,
          src: PHOTO.url,
          time: (1000 * i) / RATE,
        })),
      );
      // WCAG: a flash is a pair of opposite changes of a tenth in relative luminance.
      const levels = pictures.map(
        ({ data }) =>
          data.reduce(
            (sum, value, i) => sum + [0.2126, 0.7152, 0.0722, 0][i % 4] * value ** 2.2,
            0,
          ) /
          (WIDTH * HEIGHT),
      );
      let [low, high, heading] = [levels[0], levels[0], 0];
      const turns = levels.flatMap((level, i) => {
        [low, high] = [Math.min(low, level), Math.max(high, level)];
        const turned =
          heading <= 0 && level - low >= 0.1 ? 1 : heading >= 0 && high - level >= 0.1 ? -1 : 0;
        if (!turned) return [];
        [low, high, heading] = [level, level, turned];
        return i;
      });
      expect(turns.filter((turn, i) => turns[i + 6] < turn + RATE)).to.eql([]);
    });
  });
