import { gamemaker } from '../../dialects/gamemaker/index.js';
import { addDialect } from '../../dialects/registry.js';

addDialect(gamemaker);
