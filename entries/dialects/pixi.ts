import { pixi } from '../../dialects/pixi/index.js';
import { addDialect } from '../../dialects/registry.js';

addDialect(pixi);
