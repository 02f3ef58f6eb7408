import { gradient, radial, svg, times } from './tools.mjs';

const turned = (count, shape) =>
  times(count, (index) => `<g transform="rotate(${(index * 360) / count} 32 32)">${shape}</g>`);

/** The backdrop's tones from its centre outward, and the emblem. */
const SKILLS = [
  [
    ['#ffb36b', '#c42b3a', '#4a0f2a'],
    '<path d="M10 54C20 30 34 16 55 9 40 22 26 36 10 54zM9 36c6-12 14-20 27-26-10 8-19 16-27 26zM28 55c8-13 16-21 28-27-10 8-19 17-28 27z"/>',
  ],
  [
    ['#d4ff6b', '#3a9a2e', '#0f3a26'],
    '<path d="M32 11c24 0 22 26 12 30v10H20V41C10 37 8 11 32 11z"/><path d="M25 31h0M39 31h0" stroke-width="10"/><path d="M28 45v6M36 45v6M32 38v2"/>',
  ],
  [
    ['#c9f7ff', '#2f8fe0', '#12286b'],
    turned(6, '<path d="M30 30v-9l-7-6 3-3 4 4V9l2-3 2 3v7l4-4 3 3-7 6v9z"/>') +
      '<circle cx="32" cy="32" r="5"/>',
  ],
  [
    ['#efe2c4', '#8a7a6a', '#2f2a36'],
    '<path d="M7 32c14-22 36-22 50 0-14 22-36 22-50 0z"/><circle cx="32" cy="32" r="11" fill="#e0a526"/><path d="M32 23c4 6 4 12 0 18-4-6-4-12 0-18z" fill="#23121e"/>',
  ],
  [
    ['#ffe36b', '#f0601a', '#5c1020'],
    '<path d="M33 7c2 12 16 17 16 33 0 22-34 22-34 0 0-7 4-11 7-16 1 4 2 6 5 7-1-9 1-17 6-24z"/><path d="M33 32c10 12 8 20-1 20s-10-9 1-20z" fill="#ff9a1f" stroke="none"/>',
  ],
  [
    ['#ffd6f5', '#b04fe0', '#35166b'],
    '<path d="M32 53C2 34 12 6 32 22 52 6 62 34 32 53z"/><path d="M32 29v14M25 36h14" stroke="#d23fb0" stroke-width="5"/>',
  ],
];

/** A row of skill icons. */
export function skills() {
  return svg(
    64 * SKILLS.length,
    64,
    gradient('gold', ['#fff0a8', '#eeb236', '#9a5612']) +
      gradient('emblem', ['#fff', '#fff', '#ffe9c9']) +
      SKILLS.map(
        ([tones, emblem], index) => `
    <svg x="${index * 64}" width="64" height="64">${radial(`back${index}`, tones, 'r=".7"')}
    <rect x="1" y="1" width="62" height="62" rx="10" fill="url(#gold)" stroke="#23121e" stroke-width="2"/>
    <rect x="4.5" y="4.5" width="55" height="55" rx="7" fill="url(#back${index})" stroke="#23121e"/>
    <g fill="#fff" opacity=".14">${turned(12, '<path d="M32 32 29 5h6z"/>')}</g>
    <g fill="url(#emblem)" stroke="#23121e" stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round">${emblem}</g></svg>`,
      ).join(''),
  );
}
