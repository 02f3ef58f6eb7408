import { addBuiltIn } from '../chain/registry.js';
import { addSheetFormat } from '../components/base/sheet-formats.js';
import * as effects from '../shaders/index.js';
import * as formats from '../sources/sheets/index.js';

Object.values(effects).forEach(addBuiltIn);
Object.values(formats).forEach(addSheetFormat);
