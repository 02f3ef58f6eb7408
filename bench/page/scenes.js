import { bareAtlas, bareCanvas, bareElements, DIRECT_CEL, HUE } from './bare.js';
import { oursCharacters, oursNumbers, pixiCharacters, pixiNumbers } from './content.js';
import {
  amongStills,
  css,
  imgStill,
  ours,
  oursAtRest,
  oursByKeyframes,
  oursStill,
  oursVideo,
} from './elements.js';
import { oursLetters, pixiLetters } from './letters.js';
import { oursLoop, pixiLoop } from './loops.js';
import { pixi, pixiStill } from './pixi.js';

// `t` counts frames, and `i` sprites.
const angle = (t, i) => 0.1 + t * 0.05 + i * 0.031;
const fixedAngle = (t, i) => angle(0, i);
const about = (value) => (t) => value * (1 + 0.1 * Math.sin(t / 3));

const hue = ours('hue', 'hue-adjust', angle);
const cssHue = css((t, i) => `hue-rotate(${angle(t, i)}rad)`);
const colorMatrix = (PIXI) => new PIXI.ColorMatrixFilter();
const turnHue = (filter, t, i) => filter.hue((angle(t, i) * 180) / Math.PI, false);
const pixiHue = pixi(colorMatrix, turnHue);
const blur = (sigma) => ours('blur', 'blur-radius', about(sigma));
const glow = (radius) => ours('glow', 'glow-radius', about(radius));
const midway = (t) => 0.5 + 0.15 * Math.sin(t);
const clock = (t, i) => 16 * t + 137 * i;
/** A chain that names the scene's own art as its image. */
const withImage = (chainFor) => (image, count) =>
  ours(chainFor(`url(${image.src})`), 'time', clock)(image, count);
const HALO = 'outline(2 gold) glow(12)';
const FOUR = 'saturate(1.2) contrast(1.1) brightness(0.9) sepia(0.2)';
/** The frames in each layer's loop. The drifting layers line up again only after 840. */
const IN_STEP = [8, 8, 8, 8];
const DRIFTING = [8, 7, 5, 3];

/**
 * `kind` names a measure in measures.js. `art` is the picture's width, its height, and whether it is
 * a sprite; `file` is a picture in its place.
 */
export const SCENES = {
  many: {
    kind: 'moving',
    art: [64, 64, true],
    count: 200,
    contenders: {
      ours: hue,
      pixi: pixiHue,
      css: cssHue,
      bare: bareAtlas(angle),
      keyframes: oursByKeyframes,
    },
  },
  large: {
    kind: 'moving',
    art: [1024, 1024],
    contenders: {
      ours: hue,
      pixi: pixiHue,
      css: cssHue,
      bare: bareCanvas(HUE, angle),
      'ours five': ours(`hue ${FOUR}`, 'hue-adjust', angle),
      'css five': css((t, i) => `hue-rotate(${angle(t, i)}rad) ${FOUR}`),
    },
  },
  blur: {
    kind: 'moving',
    art: [1024, 1024],
    contenders: {
      ours: blur(16),
      'ours 8': blur(8),
      'ours 64': blur(64),
      pixi: pixi(
        (PIXI) => new PIXI.BlurFilter(),
        (filter, t) => (filter.strength = about(16)(t)),
        38,
      ),
      css: css((t) => `blur(${about(16)(t)}px)`),
    },
  },
  cel: {
    kind: 'moving',
    art: [1024, 768],
    contenders: {
      ours: ours('hue cel(7 0.05, size: 1)', 'hue-adjust', angle),
      direct: bareCanvas(DIRECT_CEL, angle),
    },
  },
  glow: {
    kind: 'moving',
    art: [512, 512, true],
    contenders: {
      ours: glow(30),
      'ours 4': glow(4),
      // Its radius is part of its shader's text, so its strength moves instead.
      pixi: pixi(
        (PIXI) => new PIXI.GlowFilter({ distance: 30, color: 0xffc233 }),
        (filter, t) => (filter.outerStrength = about(4)(t)),
        32,
      ),
    },
  },
  // A turning hue comes first, so the glow's source is a new picture in every frame.
  reglow: {
    kind: 'moving',
    art: [512, 512, true],
    contenders: {
      ours: ours('hue glow(30)', 'hue-adjust', angle),
      pixi: pixi(
        (PIXI) => [colorMatrix(PIXI), new PIXI.GlowFilter({ distance: 30, color: 0xffc233 })],
        turnHue,
        32,
      ),
    },
  },
  loop: {
    kind: 'movingInLoops',
    art: [96, 96, true],
    count: 50,
    contenders: {
      ours: oursLoop(`hue ${HALO}`, fixedAngle),
      'ours hue': oursLoop('hue', fixedAngle),
      pixi: pixiLoop(fixedAngle),
    },
  },
  // The hue turns, so no picture ever returns.
  unlooped: {
    kind: 'moving',
    art: [96, 96, true],
    count: 50,
    contenders: {
      ours: oursLoop(`hue ${HALO}`, angle),
      'ours hue': oursLoop('hue', angle),
      pixi: pixiLoop(angle),
    },
  },
  // The tail moves in every frame.
  rippling: {
    kind: 'movingInLoops',
    art: [96, 96, true],
    count: 50,
    contenders: { ours: oursLoop(`hue ${HALO} ripple`, fixedAngle) },
  },
  video: {
    kind: 'moving',
    art: [512, 384],
    contenders: { ours: oursVideo },
  },
  sparkles: {
    kind: 'movingPerPixel',
    art: [64, 64, true],
    count: 50,
    // Each icon has its own time, as equal pictures would be drawn once.
    contenders: { ours: ours('sparkles', 'time', clock), hue },
  },
  disintegrate: {
    kind: 'movingPerPixel',
    art: [512, 512, true],
    contenders: {
      ours: ours('disintegrate', 'disintegrate-progress', midway),
      dissolve: ours('dissolve', 'dissolve-progress', midway),
    },
  },
  within: {
    kind: 'moving',
    art: [1024, 1024],
    contenders: {
      ours: withImage((mask) => `foil(within: ${mask})`),
      foil: ours('foil', 'time', clock),
    },
  },
  emit: {
    kind: 'movingPerPixel',
    art: [256, 256, true],
    count: 4,
    contenders: {
      ours: withImage((image) => `emit(${image}, count: 200, size: 0.3)`),
      sparkles: ours('sparkles(count: 200, size: 0.3)', 'time', clock),
    },
  },
  numbers: {
    kind: 'moving',
    art: [1, 1],
    count: 100,
    contenders: { ours: oursNumbers, pixi: pixiNumbers },
  },
  letters: {
    kind: 'moving',
    art: [1, 1],
    count: 500,
    contenders: { ours: oursLetters, pixi: pixiLetters },
  },
  characters: {
    kind: 'movingInLoops',
    art: [64, 64, true],
    count: 50,
    contenders: { ours: oursCharacters(IN_STEP), pixi: pixiCharacters(IN_STEP) },
  },
  drifting: {
    kind: 'moving',
    art: [64, 64, true],
    count: 50,
    contenders: { ours: oursCharacters(DRIFTING), pixi: pixiCharacters(DRIFTING) },
  },
  appear: {
    kind: 'appearing',
    art: [64, 64, true],
    count: 1000,
    contenders: { ours: oursStill, pixi: pixiStill, bare: bareElements, img: imgStill },
  },
  rest: {
    kind: 'resting',
    art: [64, 64, true],
    count: 200,
    contenders: {
      ours: oursAtRest('fx-sprite'),
      'ours meters': oursAtRest('fx-meter', (i) => ({ value: 0.5 + i / 400 })),
      'ours panels': oursAtRest('fx-panel'),
    },
  },
  distant: {
    kind: 'inserting',
    // A `blob:` URL would double the time of <img>, and so flatter ours.
    file: '/knight.png',
    count: 5000,
    contenders: { ours: oursStill, bare: bareElements, img: imgStill },
  },
  scroll: {
    kind: 'scrolling',
    art: [64, 64, true],
    count: 1000,
    contenders: { ours: oursStill, img: imgStill },
  },
  rush: {
    kind: 'rushing',
    art: [64, 64, true],
    count: 1000,
    contenders: { ours: oursStill, img: imgStill },
  },
  crowd: {
    kind: 'scrolling',
    art: [64, 64, true],
    count: 10_000,
    contenders: { ours: oursStill, img: imgStill },
  },
  mixed: {
    kind: 'moving',
    art: [64, 64, true],
    count: 20,
    contenders: { ours: amongStills(hue, oursStill, 1000), img: amongStills(hue, imgStill, 1000) },
  },
};
