// Slow: 96 generated cases, each drawn twice and compared on the screen.
// Differs by browser: each lays out, computes styles and paints a `foreignObject` in its own way.
import { itDrawsSeeds } from './generated.js';

itDrawsSeeds(1, 96);
