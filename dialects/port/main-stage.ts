import { missingEntryPoint } from '../dialect.js';
import { refuseAt } from '../glsl/refusal.js';
import { USER_MAIN } from '../glsl/rewrite.js';
import { definesFunction, type Source } from '../glsl/source.js';
import { isName } from '../glsl/tokens.js';
import type { PortedStage } from './index.js';
import { preprocess } from './preprocess.js';
import { statementsOf } from './statements.js';

/** What a compiler of GLSL ES 1.00 defines. */
export const ES_100_MACROS = `#define __VERSION__ 100
#define GL_FRAGMENT_PRECISION_HIGH 1
#define GL_OES_standard_derivatives 1`;

/** Some games keep both stages in one file, or their own directives, which their loader takes out. */
function refuseForeignLines(source: Source): void {
  const [start] = statementsOf(source).find(({ tokens }) => !isName(tokens[0].text))?.tokens ?? [];
  if (start) refuseAt(start, 'This is not GLSL. If the game rewrites it, give the result.');
}

/** A stage that is a file with a `main`, which our statement `then` follows. */
export function mainStage(file: Source, macros: string, then = ''): PortedStage {
  const source = preprocess(file, macros);
  refuseForeignLines(source);
  if (!definesFunction(source, 'main')) throw missingEntryPoint(file, 'main');
  return {
    source,
    entry: 'main',
    after: `void main() { fxInitialize(); ${USER_MAIN}(); ${then} }`,
  };
}
