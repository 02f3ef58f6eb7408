import { effect } from '../lib/effect.js';
import { phase, SPEED } from '../lib/motion.js';
import glsl from './crt.glsl';

export default effect({
  name: 'crt',
  description:
    'An old screen: curved glass, scanlines, phosphor stripes and a rolling band of light.',
  parameters: {
    size: { type: 'length', default: 3, min: 2, max: 16 },
    strength: { type: 'number', default: 0.6, min: 0, max: 1 },
    curve: { type: 'number', default: 0.2, min: 0, max: 1 },
    speed: SPEED,
  },
  glsl,
  animated: true,
  // Phosphor stripes as wide as the pixels of pixel art would only discolour it.
  uniforms: ({ speed }, stage) => ({
    roll: phase(stage, speed / 4),
    stripes: stage.pixelated ? 0 : 0.35,
  }),
  // It only shrinks the picture, but must read transparency past the glass's corners.
  grow: () => 0,
});
