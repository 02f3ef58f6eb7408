import type { Shader, Stage, Uniforms } from '../../chain/picture.js';
import coverLib from '../lib/cover.glsl';
import { distanceField, fieldShader } from '../lib/distance-field.js';
import { effect } from '../lib/effect.js';
import { padded } from '../lib/rect.js';
import { shader } from '../lib/shader.js';
import { contourLevel, cover, THRESHOLD } from '../lib/shape.js';
import columnsGlsl from './columns.glsl';
import fieldGlsl from './field.glsl';
import outlineGlsl from './outline.glsl';
import rowsGlsl from './rows.glsl';
import scan from './scan.glsl';

const ROWS = shader(rowsGlsl, { libs: [coverLib, scan], data: true });
const THIN = shader(columnsGlsl + outlineGlsl, { libs: [scan] });
const WIDE = fieldShader(fieldGlsl + outlineGlsl);

/** Up to this many drawn pixels, two scans find the contour for less than a distance field costs. */
const MAX_THIN = 6;

/** How much of the line lies outside the shape, by `position`. */
const OUTER_SHARE: Record<string, number> = { outside: 1, inside: 0, center: 0.5 };

/** A way to find the contour: the shader that draws the line, and what it needs for that. */
interface Method {
  code: Shader;
  uniforms: Uniforms;
  clear: boolean;
}

function byScans(stage: Stage, outer: number, inner: number, threshold: number): Method {
  const { input, density } = stage;
  // The line's own soft edge reaches half a pixel farther.
  const reachOf = (width: number): number => (width ? Math.ceil(width * density + 0.5) : 0);
  const uniforms = {
    threshold: contourLevel(threshold),
    outward: reachOf(outer),
    inward: reachOf(inner),
  };
  const rows = stage.pass(ROWS, uniforms, {
    // Its border is empty, so it can be read past its edges.
    rect: padded(input, uniforms.outward + 1, 1),
    clear: true,
    nearest: input.aligned,
    keep: true,
  });
  return { code: THIN, uniforms: { ...uniforms, rows }, clear: false };
}

function byField(stage: Stage, width: number, threshold: number): Method {
  return {
    code: WIDE,
    uniforms: { ...distanceField(stage, width, { threshold }), cover: cover(stage, threshold) },
    clear: true,
  };
}

export default effect({
  name: 'outline',
  description: 'A line around the shape: round, even and smooth at any width.',
  parameters: {
    width: { type: 'length', default: 2, min: 0, max: 32 },
    color: { type: 'color', default: '#ffb300' },
    position: { type: 'keyword', default: 'outside', options: Object.keys(OUTER_SHARE) },
    threshold: THRESHOLD,
  },
  draw(stage, { width, color, position, threshold, amount }) {
    if (!width) return stage.input;
    const outer = width * OUTER_SHARE[position];
    const inner = width - outer;
    // The amount plays no part in this, so what was found is kept while it glides.
    const { code, uniforms, clear } =
      Math.max(outer, inner) * stage.density <= MAX_THIN
        ? byScans(stage, outer, inner, threshold)
        : byField(stage, width, threshold);
    return stage.pass(
      code,
      { ...uniforms, color, outer: outer * amount, inner: inner * amount, crisp: stage.pixelated },
      {
        rect: stage.grown(outer * amount),
        clear,
        nearest: stage.pixelated || stage.input.aligned,
      },
    );
  },
});
