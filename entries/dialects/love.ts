import { love } from '../../dialects/love/index.js';
import { addDialect } from '../../dialects/registry.js';

addDialect(love);
