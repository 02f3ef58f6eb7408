// Slow: 96 generated cases, each drawn twice and compared on the screen.
// Differs by browser: each lays out, computes styles and paints a `foreignObject` in its own way.
import { isWebKit } from '../support/browser.js';
import { itDrawsSeeds } from './generated.js';

/** On the page, WebKitGTK 2.50 departs from CSS in these. */
const MISPAINTED_BY_WEBKIT = {
  6: 'it drops the blend mode around a sticky box',
  46: 'it takes another box than its own for the `clip-path` of an inline',
  60: 'it loses the marker of a list item that was emptied',
};

itDrawsSeeds(1, 96, isWebKit ? MISPAINTED_BY_WEBKIT : {});
