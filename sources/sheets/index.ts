export { default as animatedImage } from './animated-image.js';
export { default as aseprite } from './aseprite.js';
export { default as cocos } from './cocos.js';
export { default as libgdx } from './libgdx.js';
export { default as phaser } from './phaser.js';
export { default as starling } from './starling.js';
export { default as texturepacker } from './texturepacker.js';
