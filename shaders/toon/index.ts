import { effect } from '../lib/effect.js';
import { side } from '../lib/frame.js';
import { shader } from '../lib/shader.js';
import flattenGlsl from './flatten.glsl';
import toonGlsl from './toon.glsl';

const FLATTEN = shader(flattenGlsl, { data: true });
const TOON = shader(toonGlsl, { fade: true });

export default effect({
  name: 'toon',
  description: 'A cartoon in the colours of the art: clean bands of light, and thin lines of ink.',
  parameters: {
    levels: { type: 'number', default: 5, min: 2, max: 12, integer: true },
    // Of the ink.
    width: { type: 'length', default: 1, min: 0, max: 4 },
    color: { type: 'color', default: '#1a1028e0' },
    // The least contrast that is inked.
    threshold: { type: 'number', default: 0.2, min: 0.05, max: 1 },
  },
  draw(stage) {
    // Grain and texture would fray the bands. Pixel art has none, and no pixel to spare.
    const spacing = stage.pixelated ? 0 : Math.min(side(stage) / 128, 1.5);
    const across = stage.pass(FLATTEN, { stride: [spacing, 0] });
    const flat = stage.pass(FLATTEN, { stride: [0, spacing] }, { from: across });
    return stage.pass(TOON, { ...stage.uniforms, flat, crisp: stage.pixelated });
  },
});
