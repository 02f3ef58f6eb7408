export { type Preloaded, preload, type PreloadOptions } from '../preload/preload.js';
