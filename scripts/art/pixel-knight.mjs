const PALETTE = {
  k: '#1a1c2c',
  w: '#f4f4f4',
  s: '#94b0c2',
  d: '#566c86',
  r: '#e43b44',
  m: '#a22633',
  y: '#ffcd75',
  o: '#d77643',
  b: '#41a6f6',
  n: '#3b5dc9',
  h: '#733e39',
  c: '#73eff7',
};

const BODY = `
.....kkkk.......
...kkrrrrk......
..krrrmmrrk.....
.krrmkkkkkkk....
.krmkwwwssssk...
.kmkwwssssssdk..
..kkwsssssssdk..
...kwskkkkkkkk..
...ksskkckkckk..
...ksskkckkckk..
...kdsssskssdk..
....kddddkddk...
..kkkkrrrrrkk...
.kyyyykbbbnksk..
.kybbokbybnkdk..
.kybnokbbnnkk...
.kynnokhyhhk....
..kookknnnnk....
...kk.kkkkk.....`;

const LEGS = {
  stand: '\n.ksk.ksk.\n.kdk.kdk.\n.khhkkhhk\n.kkkkkkkk',
  stride: '\n.ksk..ksk.\nkdk...kdhk\nkhhk..khk.\n.kkk...k..',
  pass: '\n..kssk.\n..kddk.\n..khhhk\n..kkkkk',
};

const SWORDS = {
  up: [
    13,
    3,
    '\n..k..\n.kwk.\n.kwck\n.kwck\n.kwck\n.kwck\n.kwck\n.kwck\n.kwck\nkyyyok\n.kshk\n.kdhk\n..kk.',
  ],
  high: [
    13,
    4,
    '\n.......kk\n......kwwk\n.....kwck\n....kwck\n...kwck\nkkkwck\nkywck\n.kyk\nkhkok\nkk.k',
  ],
  out: [12, 11, '\n..k\n.kykkkkkkkk\nkhywwwwwwwwk\nkhoccccccck\n.kokkkkkkk\n..k'],
};

/** It hangs while the body is up, and flies while it is down. */
const CAPES = [
  `
.......kkkk
.....kkrrrr
....krrrrrr
...krrrrrrr
...krrmrrrr
..krrmrrrrr
..krrmrrmrr
.krrmrrmmrr
.krmmrrmmmm
.kyyyyyyyyy
..kkkkkkkkk`,
  `
......kkkkk
...kkkrrrrr
.kkrrrrrrrr
kyrrrmrrrrr
kyrmmrrrrrr
kyymrrrmrrr
.kyyrrmmrrr
..kyyymmmmm
...kkyyyyyy
.....kkkkkk`,
];

/** Legs, sword, and how far the body moves right and down. */
const POSES = [
  ['stand', 'up', 0, 0],
  ['stand', 'up', 0, 0],
  ['stand', 'up', 0, 1],
  ['stand', 'up', 0, 1],
  ['stride', 'up', 0, 1],
  ['pass', 'up', 0, 0],
  ['stride', 'up', 1, 1],
  ['pass', 'up', 1, 0],
  ['stand', 'up', -1, 1],
  ['stride', 'high', 0, 0],
  ['stride', 'out', 2, 1],
  ['stride', 'out', 1, 1],
];

export const SIZE = 32;
export const FRAMES = POSES.length;

function stamp(rows, left, top) {
  return rows
    .split('\n')
    .slice(1)
    .flatMap((row, y) =>
      [...row].map((letter, x) =>
        letter === '.'
          ? ''
          : `<rect x="${left + x}" y="${top + y}" width="1" height="1" fill="${PALETTE[letter]}"/>`,
      ),
    )
    .join('');
}

/** One frame's layers, at its place in a strip. */
export function knightLayers(index) {
  const [legs, sword, right, down] = POSES[index];
  const [x, y, blade] = SWORDS[sword];
  const left = index * SIZE + 6;
  return {
    cape: stamp(CAPES[down], left + right - 5, 16 + down),
    body: stamp(LEGS[legs], left + 4, 24) + stamp(BODY, left + right, 5 + down),
    sword: stamp(blade, left + x + right - 1, 5 + y + down),
  };
}

export function knight(index) {
  const { body, sword } = knightLayers(index);
  return body + sword;
}

/** The strip's data, as Aseprite writes it. */
export function knightSheet(image) {
  const size = { w: SIZE, h: SIZE };
  return {
    frames: POSES.map((_, index) => ({
      filename: `knight ${index}`,
      frame: { x: index * SIZE, y: 0, ...size },
      rotated: false,
      trimmed: false,
      spriteSourceSize: { x: 0, y: 0, ...size },
      sourceSize: size,
      duration: [220, 140, [260, 70, 90, 240][index % 4]][index >> 2],
    })),
    meta: {
      image,
      size: { w: SIZE * FRAMES, h: SIZE },
      frameTags: ['idle', 'walk', 'attack'].map((name, index) => ({
        name,
        from: index * 4,
        to: index * 4 + 3,
        direction: 'forward',
      })),
    },
  };
}
