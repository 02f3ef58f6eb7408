import { libgdx } from '../../dialects/libgdx/index.js';
import { addDialect } from '../../dialects/registry.js';

addDialect(libgdx);
