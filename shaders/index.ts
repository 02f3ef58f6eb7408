// Every built-in effect, in alphabetical order.
export { default as gray } from './gray/index.js';
export { default as hue } from './hue/index.js';
