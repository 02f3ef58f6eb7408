import { gradient, svg } from './tools.mjs';

const SIZE = 64;

/** Light, middle and dark tones. */
const MATERIALS = {
  ruby: ['#ffa093', '#ec2450', '#84103f'],
  ember: ['#ffd27a', '#f7821e', '#a3330f'],
  sun: ['#fffab8', '#f9cf32', '#a8720e'],
  venom: ['#e4ff8f', '#8fd12a', '#3a7418'],
  jade: ['#a5ffd2', '#1fbf7c', '#0c5e52'],
  frost: ['#e6fdff', '#5fd6f2', '#1d73a8'],
  storm: ['#a3ccff', '#3572ec', '#1c2a8c'],
  arcane: ['#e0bcff', '#9447ea', '#431c8c'],
  rose: ['#ffd6f0', '#f566b8', '#96287c'],
  shadow: ['#aaa6c9', '#5a567f', '#26233f'],
};
const FIXED = {
  gold: ['#fff0a8', '#f7bd35', '#b86e14'],
  steel: ['#fbfdff', '#b4c3d9', '#586a8c'],
  wood: ['#cf9a5f', '#96603a', '#52301f'],
  paper: ['#fffaf0', '#f6e3bd', '#cfa877'],
};

const path = (fill, d) => `<path d="${d}" fill="url(#${fill})"/>`;
const disc = (fill, x, y, r) => `<circle cx="${x}" cy="${y}" r="${r}" fill="url(#${fill})"/>`;
const line = (d, color = '#35182a', width = 1.5) =>
  `<path d="${d}" fill="none" stroke="${color}" stroke-width="${width}"/>`;
const gleam = (d) => line(d, '#ffffffd0', 2.5);
const shadow = (d) => `<path d="${d}" fill="#1a0c30" opacity=".28" stroke="none"/>`;
const slanted = (...parts) => `<g transform="rotate(45 32 32)">${parts.join('')}</g>`;
const GLASS = 'fill="#cfeeff" fill-opacity=".8"';

/** Each draws in the material `m`. */
const SHAPES = {
  sword: (m) =>
    slanted(
      path(m, 'M26 44V6l6-10 6 10v38z'),
      shadow('M32-3l6 9v38h-6z'),
      path('wood', 'M29 48h6v13h-6z'),
      path('gold', 'M18 41l14 2 14-2-2 8H20z'),
      disc('gold', 32, 63, 4),
      disc(m, 32, 46, 3),
    ),
  potion: (m) =>
    path('wood', 'M26 4h12l-1 10H27z') +
    `<path d="M26 15v7a20 20 0 1 0 12 0v-7z" ${GLASS}/><g stroke="none">${path(m, 'M16 35c10-5 20 5 32 0a17 17 0 1 1-32 0z')}</g>` +
    path('gold', 'M23 12h18v6H23z') +
    gleam('M19 37c1-5 3-8 7-10'),
  shield: (m) =>
    path('steel', 'M32 4c8 5 16 6 24 6 1 24-7 41-24 50C15 51 7 34 8 10c8 0 16-1 24-6z') +
    path(m, 'M32 11c6 3 12 5 18 5 0 18-6 29-18 37-12-8-18-19-18-37 6 0 12-2 18-5z') +
    shadow('M32 11c6 3 12 5 18 5 0 18-6 29-18 37z') +
    path('gold', 'M32 18l4 9 8 4-8 4-4 10-4-10-8-4 8-4z'),
  gem: (m) =>
    path(m, 'M18 11h28l13 15-27 30L5 26z') +
    shadow('M46 11l13 15-27 30 10-30z') +
    line('M6 26h52M19 12l3 14 10-14 10 14 3-14M22 26l10 28 10-28', '#ffffff90', 1.2) +
    gleam('M13 22l5-6'),
  axe: (m) =>
    slanted(
      path('wood', 'M29 2h6v63h-6z'),
      path(
        m,
        'M32 14c-6 0-11-3-14-8-9 9-9 23 0 32 3-6 8-10 14-10s11 4 14 10c9-9 9-23 0-32-3 5-8 8-14 8z',
      ),
      path('gold', 'M27 12h10v18H27zM28 58h8v7h-8z'),
      gleam('M17 13c-3 5-3 12 0 17'),
    ),
  ring: (m) =>
    path('gold', 'M32 22a19 19 0 1 0 .01 0zM32 29a12 12 0 1 1-.01 0z') +
    path('gold', 'M21 20h22l-4 10H25z') +
    path(m, 'M25 5h14l7 9-14 13-14-13z') +
    line('M20 14h24M27 14l5 11 5-11', '#ffffff90', 1.2),
  helm: (m) =>
    path(m, 'M28 18C24 2 46-1 58 14c-8-2-14 0-20 8z') +
    path('steel', 'M11 38c0-32 42-32 42 0v16l-15 6V42h-12v18l-15-6z') +
    '<path d="M17 33l15 3 15-3v7l-10 3v14H27V43l-10-3z" fill="#2a1c3a"/>' +
    path(m, 'M29 14h6v22l-3 5-3-5z') +
    gleam('M17 28c1-4 4-7 7-8'),
  tome: (m) =>
    path('paper', 'M14 50h38v9H16c-6 0-6-9-2-9z') +
    path(m, 'M17 5h36v46H17c-4 0-6 2-6 4V11c0-4 2-6 6-6z') +
    shadow('M11 8l8-3v46l-8 3z') +
    path('gold', 'M36 14l10 14-10 14-10-14zM45 5h8v8zM45 51h8v-8z') +
    disc(m, 36, 28, 4),
  staff: (m) =>
    slanted(
      path('wood', 'M29 22h6l-1 46h-4z'),
      disc(m, 32, 9, 10),
      path('gold', 'M19 6c1 10 6 13 13 13s12-3 13-13c5 12-2 20-9 21v5h-8v-5c-7-1-14-9-9-21z'),
      gleam('M26 9c0-3 2-5 4-6'),
    ),
  boots: (m) =>
    path(m, 'M16 14h23l-2 22c8 5 20 6 20 17H14z') +
    shadow('M16 14h8l-2 39h-8z') +
    path('wood', 'M13 52h45v6H30l-3-2-2 2H13z') +
    path('paper', 'M13 7h29l-1 11H14z') +
    path('gold', 'M15 32h23v6H15z') +
    gleam('M43 43l6 3'),
  scroll: (m) =>
    slanted(
      path('paper', 'M22 8h20v48H22z'),
      shadow('M36 8h6v48h-6z'),
      path('wood', 'M29 0h6v8h-6zM29 56h6v8h-6z'),
      path('gold', 'M20 6h24v5H20zM20 53h24v5H20z'),
      path(m, 'M21 27h22v10H21zM40 32l15-7-3 7 3 7z'),
      disc(m, 32, 32, 7),
    ),
  amulet: (m) =>
    line('M32 32C2 14 16 5 32 5s30 9 0 27', '#35182a', 5.5) +
    line('M32 32C2 14 16 5 32 5s30 9 0 27', '#f7c948', 2.5) +
    path('gold', 'M32 23l15 9v17L32 61 17 49V32z') +
    disc(m, 32, 41, 9.5) +
    gleam('M27 40c0-2 1-4 4-4'),
  bow: (m) =>
    slanted(
      line('M4 40h56', '#f6e3bd'),
      path(m, 'M0 38c10 2 10-21 32-21s22 23 32 21c-8 12-16-14-32-14S8 50 0 38z'),
      path('wood', 'M30.5 8h3v48h-3z'),
      path('steel', 'M32-1l6 12H26z'),
      path(m, 'M32 47l6 5v9l-6-5-6 5v-9z'),
    ),
  armor: (m) =>
    path(m, 'M22 8c4 7 16 7 20 0l8 6-3 26 3 15c-12 5-24 5-36 0l3-15-3-26z') +
    shadow('M32 13l10-5 8 6-3 26 3 15-18 4z') +
    path('steel', 'M21 8C10 8 4 15 4 26l13-2zM43 8c11 0 17 7 17 18l-13-2z') +
    path('wood', 'M16 41h32v7H16z') +
    path('gold', 'M27 39h10v11H27z') +
    gleam('M23 22v10'),
  key: (m) =>
    slanted(
      path('gold', 'M29 22h6v24h10v6h-5v4h5v6H35v3h-6z'),
      disc('gold', 32, 14, 14),
      disc(m, 32, 14, 8),
      path('gold', 'M25 28h14v5H25z'),
      gleam('M28 13l2-3'),
    ),
  crown: (m) =>
    path(m, 'M14 36c0-24 36-24 36 0z') +
    path('gold', 'M10 48 6 20l15 13 11-21 11 21 15-13-4 28z') +
    path('gold', 'M9 46h46v9H9z') +
    disc(m, 32, 37, 5) +
    disc(m, 32, 10, 4) +
    disc(m, 7, 18, 3.5) +
    disc(m, 57, 18, 3.5),
  hammer: (m) =>
    slanted(
      path('wood', 'M29 20h6v45h-6z'),
      path(m, 'M16 8h32v20H16z'),
      path('steel', 'M12 6h8v24h-8zM44 6h8v24h-8zM28 58h8v7h-8z'),
      path('gold', 'M32 11l6 7-6 7-6-7z'),
    ),
  orb: (m) =>
    path('gold', 'M22 44h20l7 15H15z') +
    disc(m, 32, 27, 22) +
    line('M20 34c10 8 26 0 22-10-3-6-13-4-12 3', '#ffffff70', 2.5) +
    gleam('M16 24c1-6 5-11 11-13'),
  feather: (m) =>
    path(m, 'M57 5C30 6 14 24 15 48c10 1 18-2 24-8l-6-2 12-4c3-3 5-7 7-11l-7-1 9-4z') +
    shadow('M57 5 15 48c10 1 18-2 24-8l-6-2 12-4 7-11-7-1 9-4z') +
    line('M8 58c8-16 22-32 38-44', '#35182a', 4) +
    line('M8 58c8-16 22-32 38-44', '#fff3dc'),
  chest: (m) =>
    path(m, 'M7 30c0-13 4-19 12-19h26c8 0 12 6 12 19v25H7z') +
    shadow('M7 31h50v24H7z') +
    path('gold', 'M13 13l7-2v44h-7zM51 13l-7-2v44h7zM6 28h52v6H6z') +
    path('steel', 'M26 25h12v13l-6 4-6-4z') +
    line('M32 31v4', '#35182a', 3),
};

const COLUMNS = Object.keys(SHAPES).length;

/** Every shape in every material: an atlas, and its data as TexturePacker writes it. */
export function items(image) {
  const frames = {};
  const size = { w: SIZE, h: SIZE };
  const icons = Object.keys(MATERIALS).flatMap((material, row) =>
    Object.entries(SHAPES).map(([name, draw], column) => {
      const [x, y] = [column * SIZE, row * SIZE];
      frames[`${material}-${name}.png`] = {
        frame: { x, y, ...size },
        rotated: false,
        trimmed: false,
        spriteSourceSize: { x: 0, y: 0, ...size },
        sourceSize: size,
      };
      return `<g transform="translate(${x + 2} ${y + 2}) scale(.9375)">${draw(material)}</g>`;
    }),
  );
  const [w, h] = [COLUMNS * SIZE, (icons.length / COLUMNS) * SIZE];
  const gradients = Object.entries({ ...MATERIALS, ...FIXED }).map(([id, tones]) =>
    gradient(id, tones, 'x2=".8" y2="1"'),
  );
  return {
    markup: svg(
      w,
      h,
      `${gradients.join('')}<g stroke="#35182a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">${icons.join('')}</g>`,
    ),
    sheet: { frames, meta: { image, format: 'RGBA8888', size: { w, h }, scale: '1' } },
  };
}
