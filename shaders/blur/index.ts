import { EDGE, gaussian, SIGMAS } from '../lib/blur.js';
import { COPY } from '../lib/copy.js';
import { effect } from '../lib/effect.js';

export default effect({
  name: 'blur',
  description: 'A Gaussian blur, as in CSS, at the same cost for any radius.',
  parameters: {
    radius: { type: 'length', default: 3, min: 0, max: 32 },
    edge: EDGE,
  },
  draw(stage, { radius, edge, amount }) {
    const sigma = radius * amount;
    const clamp = edge === 'clamp';
    if (!sigma) return stage.input;
    const from = gaussian(stage, stage.input, sigma, clamp);
    // `from` covers this rectangle, so the costliest pass can do without `clear`.
    return stage.pass(COPY, {}, { from, rect: stage.grown(clamp ? 0 : SIGMAS * sigma) });
  },
});
