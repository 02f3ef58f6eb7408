// Measures the way around a shape, so that a beam runs at one pace: see course.glsl.
import type { PassOptions, Shader, Stage, Uniforms } from '../../chain/picture.js';
import pack from '../lib/pack.glsl';
import { shader } from '../lib/shader.js';
import { contourLevel } from '../lib/shape.js';
import boundsGlsl from './bounds.glsl';
import course from './course.glsl';
import extentsGlsl from './extents.glsl';
import lengthsGlsl from './lengths.glsl';
import rimGlsl from './rim.glsl';

const tableShader = (glsl: string): Shader => shader(glsl, { libs: [pack, course], data: true });

const EXTENTS = tableShader(extentsGlsl);
const BOUNDS = tableShader(boundsGlsl);
const RIM = tableShader(rimGlsl);
const LENGTHS = tableShader(lengthsGlsl);

/** As `FX_RAYS`. */
const RAYS = 256;
/** The shape's bounds are found on a grid of this many lines each way. A byte holds each exactly. */
const LINES = 85;

const row = (width: number): PassOptions => ({
  rect: { x: 0, y: 0, width, height: 1 },
  fixedSize: true,
});

/** The uniforms that beam.glsl finds its way by. The tables are kept until the picture changes. */
export function measureCourse(stage: Stage, alpha: number): Uniforms {
  const { x, y, width, height } = stage.input;
  const box = [x, y, width, height].map((pixels) => pixels / stage.density);
  const threshold = contourLevel(alpha);

  const extents = stage.pass(EXTENTS, { box, threshold, lines: LINES }, row(LINES));
  const bounds = stage.pass(
    BOUNDS,
    { lines: LINES },
    { ...row(1), from: extents, nearest: true, keep: true },
  );
  const rim = stage.pass(RIM, { box, threshold, bounds }, { ...row(RAYS), clear: true });
  const lengths = stage.pass(
    LENGTHS,
    {},
    { ...row(RAYS + 1), from: rim, nearest: true, keep: true },
  );
  return { box, bounds, lengths };
}
