// Images for effects to use: a tile, particles and a dissolve map.
import { gradient, radial, svg, times } from './tools.mjs';

/** A seamless tile of molten rock. */
export const lava = () =>
  svg(
    128,
    128,
    `<filter id="melt" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
  <feTurbulence type="turbulence" baseFrequency=".03125" numOctaves="3" seed="7" stitchTiles="stitch"/>
  <feColorMatrix values="${times(3, () => '1.9 0 0 0 0 ')} 0 0 0 0 1"/>
  <feComponentTransfer><feFuncR type="table" tableValues="1 1 .96 .72 .42 .25"/>
  <feFuncG type="table" tableValues=".95 .66 .3 .1 .05 .04"/><feFuncB type="table" tableValues=".6 .1 .03 .04 .07 .08"/></feComponentTransfer>
  </filter><rect width="128" height="128" filter="url(#melt)"/>`,
  );

export const leaf = () =>
  svg(
    64,
    64,
    `${gradient('blade', ['#ffc93d', '#e8590c'], 'x2="1" y2="1"')}
  <path d="M58 6C26 4 6 20 12 50c30 8 48-12 46-44z" fill="url(#blade)" stroke="#7a2a0c" stroke-width="3" stroke-linejoin="round"/>
  <path d="M5 59L46 18M22 42V27M22 42h15M34 30V20M34 30h10" fill="none" stroke="#7a2a0c" stroke-width="3" stroke-linecap="round"/>`,
  );

const COIN_FRAMES = 8;

/** A strip in which a coin turns half way round. */
export function coins() {
  const frame = (index) => {
    const angle = (Math.PI * index) / COIN_FRAMES;
    const facing = Math.max(Math.abs(Math.cos(angle)), 0.05);
    const edge = 4 * Math.sin(angle) * (angle > Math.PI / 2 ? -1 : 1);
    const disc = (x, paint) => `<ellipse cx="${x}" rx="${27 * facing}" ry="27" ${paint}/>`;
    const body = (paint) =>
      `${disc(-edge, paint)}${disc(edge, paint)}<rect x="${-Math.abs(edge)}" y="-27" width="${2 * Math.abs(edge)}" height="54" ${paint}/>`;
    return `<g transform="translate(${64 * index + 32} 32)">
      ${body('stroke="#6b3a08" stroke-width="6" stroke-linejoin="round"')}${body('fill="#d98a14"')}${disc(edge, 'fill="url(#gold)"')}
      <g transform="translate(${edge}) scale(${facing} 1)" fill="none" stroke="#d98a14" stroke-width="3" stroke-linejoin="round">
      <circle r="20"/><path d="M0-12l4 8 8 4-8 4-4 8-4-8-8-4 8-4z" fill="#fff6c2"/></g></g>`;
  };
  const gold = gradient('gold', ['#fff0a8', '#ffd23d', '#f5a81c'], 'x2="1" y2="1"');
  return svg(64 * COIN_FRAMES, 64, gold + times(COIN_FRAMES, frame));
}

/** A dissolve map that burns outward from the middle, with a ragged front. */
export const burnMap = () =>
  svg(
    256,
    256,
    `${radial('outward', ['#000', '#fff'], 'r=".7"')}
  <filter id="rag" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
  <feTurbulence type="fractalNoise" baseFrequency=".04" numOctaves="3" seed="2"/>
  <feColorMatrix values="${times(3, () => '1 0 0 0 0 ')} 0 0 0 0 1"/>
  <feComposite in2="SourceGraphic" operator="arithmetic" k2=".4" k3="1" k4="-.17"/></filter>
  <rect width="256" height="256" fill="url(#outward)" filter="url(#rag)"/>`,
  );
