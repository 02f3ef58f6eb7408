import { effect } from '../lib/effect.js';
import { aspect, side } from '../lib/frame.js';
import { phase, SPEED, TURN } from '../lib/motion.js';
import glsl from './reflection.glsl';

export default effect({
  name: 'reflection',
  description: 'Mirrors the picture below itself: in water or, at strength 0, in a polished floor.',
  parameters: {
    // As a share of the height.
    size: { type: 'number', default: 0.6, min: 0.05, max: 1 },
    opacity: { type: 'number', default: 0.7, min: 0, max: 1 },
    // Below 0, it closes up the margin under the art.
    gap: { type: 'length', default: 0, min: -32, max: 32 },
    // Of the ripples.
    strength: { type: 'number', default: 0.025, min: 0, max: 0.1 },
    speed: SPEED,
  },
  animated: true,
  glsl,
  idle: ({ opacity }) => !opacity,
  uniforms: ({ strength, speed }, stage) => ({
    aspect: aspect(stage),
    phase: phase(stage, strength && speed, TURN),
  }),
  grow({ size, gap, strength }, stage) {
    const sway = strength * side(stage);
    return [0, sway, Math.max((size * stage.frame.height) / stage.density + gap / 2, 0), sway];
  },
});
