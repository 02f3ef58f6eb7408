import { godot } from '../../dialects/godot/index.js';
import { addDialect } from '../../dialects/registry.js';

addDialect(godot);
