import { addBuiltIn } from '../chain/registry.js';
import { addFeature } from '../components/core/feature-set.js';
import * as features from '../components/features/index.js';
import { addSheetFormat } from '../components/features/sheets/formats.js';
import * as effects from '../shaders/index.js';
import * as formats from '../sources/sheets/index.js';

Object.values(features).forEach(addFeature);
Object.values(effects).forEach(addBuiltIn);
Object.values(formats).forEach(addSheetFormat);
