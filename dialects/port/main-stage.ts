import { missingEntryPoint } from '../dialect.js';
import { USER_MAIN } from '../glsl/rewrite.js';
import { definesFunction, type Source } from '../glsl/source.js';
import type { PortedStage } from './index.js';
import { preprocess } from './preprocess.js';

/** What a compiler of GLSL ES 1.00 defines. */
export const ES_100_MACROS = `#define __VERSION__ 100
#define GL_FRAGMENT_PRECISION_HIGH 1
#define GL_OES_standard_derivatives 1`;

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
