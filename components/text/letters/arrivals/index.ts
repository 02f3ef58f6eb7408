import type { Arrival } from './arrival.js';
import { drop } from './drop.js';
import { fade } from './fade.js';
import { pop } from './pop.js';
import { rise } from './rise.js';

/** By the values of `reveal-letters`. */
export const ARRIVALS = { fade, pop, drop, rise };

export const AT_ONCE: Arrival = { duration: 0, reach: {}, move() {} };
