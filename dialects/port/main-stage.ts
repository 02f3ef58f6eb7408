import { missingEntryPoint } from '../dialect.js';
import { USER_MAIN } from '../glsl/rewrite.js';
import { definesFunction, type Source } from '../glsl/source.js';
import type { PortedStage } from './index.js';
import { preprocess } from './preprocess.js';

/** A stage that is a file with a `main`, which our statement `then` follows. */
export function mainStage(file: Source, macros: string, then = ''): PortedStage {
  const source = preprocess(file, macros);
  if (!definesFunction(source, 'main')) throw missingEntryPoint(file, 'main');
  return {
    source,
    entry: 'main',
    after: `void main() { fxInitialize(); ${USER_MAIN}(); ${then} }`,
  };
}
