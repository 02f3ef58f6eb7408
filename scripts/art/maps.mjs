import { svg, times } from './tools.mjs';

const inside = (markup) => markup.replace(/^<svg[^>]*>|<\/svg>\s*$/g, '');

/** White where the hero wears cloth, and transparent elsewhere. */
export function teamMask(hero) {
  const flat = inside(hero).replace(
    /(fill|stroke)="(?!none)([^"]*)"/g,
    (_, name, paint) => `${name}="${/#(blue|red|6d1430)/.test(paint) ? '#fff' : '#000'}"`,
  );
  return svg(
    256,
    256,
    `<mask id="team">${flat}</mask><rect width="256" height="256" fill="#fff" mask="url(#team)"/>`,
  );
}

/** Normals, green up, of a relief in which each shape between the hero's dark lines is a cushion. */
export function normalMap(hero) {
  const slope = (kernel, channel) => `
    <feConvolveMatrix in="height" order="3" kernelMatrix="${kernel}" divisor=".5" bias=".5" preserveAlpha="true"/>
    <feColorMatrix values="${times(3, (row) => `${+(row === channel)} 0 0 0 ${row === 2 ? 0.47 : 0} `)} 0 0 0 0 1" result="slope${channel}"/>`;
  return svg(
    256,
    256,
    `<filter id="relief" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
    <feColorMatrix values="${times(3, () => '3 3 3 0 -1.8 ')} 0 0 0 0 1"/><feGaussianBlur stdDeviation="3" result="height"/>
    ${slope('-.3 0 .3 -.4 0 .4 -.3 0 .3', 0)}${slope('.3 .4 .3 0 0 0 -.3 -.4 -.3', 1)}
    <feComposite in="slope0" in2="slope1" operator="arithmetic" k2="1" k3="1"/></filter>
    <g filter="url(#relief)"><rect width="256" height="256"/>${inside(hero).replace(/<ellipse[^>]*#aura[^>]*>/, '')}</g>`,
  );
}

/** Smooth noise in red and green. */
export const displacementMap = () =>
  svg(
    128,
    128,
    `<filter id="swell" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
  <feTurbulence type="fractalNoise" baseFrequency=".05" seed="4" stitchTiles="stitch"/>
  <feColorMatrix values="2 0 0 0 -.5 0 2 0 0 -.5 0 0 0 0 .5 0 0 0 0 1"/></filter><rect width="128" height="128" filter="url(#swell)"/>`,
  );

/** A strip of 16 slices that grades toward teal shadows and orange highlights. */
export function lut() {
  return svg(
    256,
    16,
    times(4096, (index) => {
      const color = [index % 16, index >> 8, (index >> 4) % 16].map((level) => level / 15);
      const luma = 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
      const curve = luma * luma * (3 - 2 * luma);
      const graded = color.map(
        (value, c) =>
          255 *
          (curve +
            0.5 * (value - luma) +
            [-0.1, 0.1, 0.16][c] * (1 - curve) +
            [0.3, -0.04, -0.34][c] * curve),
      );
      return `<rect x="${index % 256}" y="${index >> 8}" width="1" height="1" fill="rgb(${graded.map(Math.round)})"/>`;
    }),
  );
}
