// Slow: 96 generated cases, each drawn twice and compared on the screen.
// Differs by browser: each lays out, computes styles and paints a `foreignObject` in its own way.
import { isFirefox, isWebKit } from '../support/browser.js';
import { itDrawsSeeds } from './generated.js';

// These differ and set no error. Take a seed out when its cause is mended.
const IN_FIREFOX = {
  11: 'under its own filter, the page lacks the border image of an empty inline fragment',
};
const IN_WEBKIT = {
  6: 'the image lacks a border image under `clip` and a blend mode',
  46: 'the image puts the `clip-path` of an inline box elsewhere',
  48: "the image lacks the shadow of a sprite's `::before`",
  60: 'the page lacks the marker of a list item that was emptied',
  81: 'the page drops the indent of an <img> that a script has changed',
  87: 'under its own filter, the page lacks a ruby text above the box',
};

itDrawsSeeds(1, 96, (isFirefox && IN_FIREFOX) || (isWebKit && IN_WEBKIT) || {});
