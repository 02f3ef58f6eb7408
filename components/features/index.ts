// The features that are otherwise loaded on demand, for the entry that holds everything.
export { default as corners } from './corners/index.js';
export { default as fill } from './fill/index.js';
export { default as mediaChild } from './media-child/index.js';
export { default as playback } from './playback/index.js';
export { default as sharedClock } from './shared-clock/index.js';
export { default as sheets } from './sheets/index.js';
export { default as slice } from './slice/index.js';
export { default as states } from './states/index.js';
export { default as transitions } from './transitions/index.js';
