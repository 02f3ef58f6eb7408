import { shader } from '../lib/shader.js';
import { EDGE } from '../lib/blur.js';
import { bright } from '../lib/bright.js';
import { effect } from '../lib/effect.js';
import { phase, SPEED, TURN } from '../lib/motion.js';
import { streak } from '../lib/streak.js';
import glsl from './godrays.glsl';

const RAYS = shader(glsl);

export default effect({
  name: 'godrays',
  description: 'Shafts of light stream from a point, through the bright parts of the picture.',
  parameters: {
    strength: { type: 'number', default: 1, min: 0, max: 4, open: true },
    // The sun may be outside the frame.
    x: { type: 'number', default: 0.5, min: -0.5, max: 1.5 },
    y: { type: 'number', default: 0.35, min: -0.5, max: 1.5 },
    // How long the shafts are.
    size: { type: 'number', default: 0.5, min: 0, max: 1 },
    threshold: { type: 'number', default: 0.6, min: 0, max: 1 },
    color: { type: 'color', default: '#ffe9b8' },
    speed: SPEED,
    edge: EDGE,
  },
  animated: true,
  draw(stage, { strength, x, y, size, threshold, speed, edge }) {
    if (!strength) return stage.input;
    const rays = streak(
      stage,
      bright(stage, threshold),
      { x, y, zoom: size, decay: 3 },
      edge === 'clamp',
    );
    return stage.pass(
      RAYS,
      { ...stage.uniforms, rays, phase: phase(stage, speed / 3, TURN) },
      { rect: rays, clear: true },
    );
  },
});
