// Effects and shaders come first, so that elements already on the page find them.
import './built-ins.js';
import './dialects/gamemaker.js';
import './dialects/godot.js';
import './dialects/libgdx.js';
import './dialects/love.js';
import './dialects/phaser.js';
import './dialects/pixi.js';
import './interaction.js';
import './letters.js';

export { FxShader } from './shader.js';
export { FxSprite } from './sprite.js';
export { FxButton } from './button.js';
export { FxPanel } from './panel.js';
export { FxMeter } from './meter.js';
export { FxText } from './text.js';
export { FxGroup } from './group.js';
export * from './api.js';
export * from './bake.js';
export * from './preload.js';
