// Differs by browser: each lays out, computes styles and paints a `foreignObject` in its own way.
import { itDrawsSeeds } from './generated.js';

itDrawsSeeds(13, 6);
