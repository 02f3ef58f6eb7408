// Animates the drawings of the hero and the foes, as Aseprite sheets with `idle` and `attack`.
import { svg } from './tools.mjs';

const COLUMNS = 4;
const IDLE_FRAMES = 6;

/** A frame for each step of a sine wave. */
const idle = (pose) =>
  Array.from({ length: IDLE_FRAMES }, (_, index) => ({
    name: `idle${index}`,
    duration: 150,
    ...pose(Math.sin((index / IDLE_FRAMES) * 2 * Math.PI + 0.5)),
  }));

/** Splits a drawing into its definitions, its shadow on the ground, and the rest. */
function partsOf(drawing) {
  const [, definitions, content] = drawing.match(/(<defs>.*<\/defs>)(.*)<\/svg>/s);
  const [shadow = ''] = content.match(/<ellipse[^>]*url\(#shade\)[^>]*>/) ?? [];
  return { definitions, shadow, body: content.replace(shadow, '') };
}

/** Moves a figure, and leans and squashes it about its feet. Its shadow only slides. */
function posed({ shadow, body }, [footX, footY], { x = 0, y = 0, lean = 0, squash = 0 }) {
  const shape = `translate(${footX} ${footY + y}) rotate(${lean}) scale(${1 + squash} ${1 - squash}) translate(${-footX} ${-footY})`;
  return `<g transform="translate(${x})">${shadow}<g transform="${shape}">${body}</g></g>`;
}

function pack({ image, size: [w, h], definitions, poses, draw }) {
  const frames = poses.map(({ name, duration }, index) => ({
    filename: name,
    frame: { x: (index % COLUMNS) * w, y: Math.floor(index / COLUMNS) * h, w, h },
    duration,
  }));
  const cells = frames.map(
    ({ frame: { x, y } }, index) =>
      `<svg x="${x}" y="${y}" width="${w}" height="${h}">${draw(poses[index])}</svg>`,
  );
  const size = { w: COLUMNS * w, h: Math.ceil(poses.length / COLUMNS) * h };
  const frameTags = [
    { name: 'idle', from: 0, to: IDLE_FRAMES - 1, direction: 'forward' },
    { name: 'attack', from: IDLE_FRAMES, to: poses.length - 1, direction: 'forward' },
  ];
  return {
    markup: svg(size.w, size.h, definitions + cells.join('')),
    sheet: { frames, meta: { image, size, frameTags } },
  };
}

const HERO_POSES = [
  ...idle((wave) => ({ squash: wave * 0.012, arm: wave * -3, tail: wave * 4, nod: wave * 1.5 })),
  { name: 'crouch', duration: 70, x: 4, lean: 3, squash: 0.04, arm: 10, tail: 4, nod: 3 },
  { name: 'wind-up', duration: 130, x: 8, lean: 7, squash: 0.06, arm: 20, tail: 8, nod: 4 },
  { name: 'leap', duration: 60, x: -18, y: -12, lean: -4, squash: -0.04, arm: -14, tail: -6 },
  { name: 'strike', duration: 130, x: -36, lean: -8, arm: -40, tail: -12, swoosh: 0.9 },
  {
    name: 'follow',
    duration: 80,
    x: -34,
    lean: -6,
    squash: 0.04,
    arm: -50,
    tail: -6,
    swoosh: 0.35,
  },
  { name: 'return', duration: 70, x: -14, y: -6, lean: 2, arm: -24, tail: 4 },
];

const SWOOSH = 'M84 20C6 14-48 70-40 150-26 84 14 40 84 20z';

/** The drawing names its moving parts by `id`. It is mirrored, so that the sword faces the foes. */
export function heroSheet(drawing, image) {
  const { definitions, shadow, body } = partsOf(drawing);
  function draw(pose) {
    const { arm, tail, nod = 0, swoosh = 0 } = pose;
    const moved = body
      .replace('id="arm"', `transform="rotate(${arm} 102 156)"`)
      .replace('id="tail"', `transform="rotate(${tail} 156 206)"`)
      .replace('id="head"', `transform="translate(0 ${nod})"`)
      .replace('id="shield"', `transform="translate(0 ${nod / 2})"`);
    const trail = swoosh ? `<path d="${SWOOSH}" fill="#dffaff" opacity="${swoosh}"/>` : '';
    const figure = posed({ shadow, body: trail + moved }, [130, 238], pose);
    return `<g transform="translate(280 16) scale(-1 1)">${figure}</g>`;
  }
  return pack({ image, size: [400, 272], definitions, poses: HERO_POSES, draw });
}

const FOE_POSES = [
  ...idle((wave) => ({ squash: wave * 0.025 })),
  { name: 'crouch', duration: 60, x: 5, lean: 4, squash: 0.06 },
  { name: 'wind-up', duration: 110, x: 8, lean: 7, squash: 0.1 },
  { name: 'leap', duration: 50, x: -20, y: -10, lean: -8, squash: -0.06 },
  { name: 'strike', duration: 110, x: -38, y: -4, lean: -15 },
  { name: 'follow', duration: 60, x: -30, lean: -6, squash: 0.06 },
  { name: 'return', duration: 60, x: -10, y: -4 },
];

export function foeSheet(drawing, image) {
  const parts = partsOf(drawing);
  const draw = (pose) => `<g transform="translate(60 20)">${posed(parts, [80, 148], pose)}</g>`;
  return pack({ image, size: [240, 184], definitions: parts.definitions, poses: FOE_POSES, draw });
}
