import { phaser } from '../../dialects/phaser/index.js';
import { addDialect } from '../../dialects/registry.js';

addDialect(phaser);
