// Every built-in effect, in alphabetical order.
export { default as bloom } from './bloom/index.js';
export { default as blur } from './blur/index.js';
export { default as cel } from './cel/index.js';
export { default as edge } from './edge/index.js';
export { default as emboss } from './emboss/index.js';
export { default as freeze } from './freeze/index.js';
export { default as frost } from './frost/index.js';
export { default as gray } from './gray/index.js';
export { default as hue } from './hue/index.js';
export { default as poison } from './poison/index.js';
export { default as stripes } from './stripes/index.js';
