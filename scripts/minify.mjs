import { transformSync } from 'esbuild';
import tokenize from 'glsl-tokenizer/string.js';

/** Strips comments and space, and refuses a typing error. No syntax is lowered or rewritten. */
export function minifyCss(source, sourcefile) {
  const { code, warnings } = transformSync(source, {
    loader: 'css',
    minifyWhitespace: true,
    sourcefile,
  });
  if (warnings.length > 0) {
    const [{ location, text }] = warnings;
    throw new SyntaxError(`${location.file}:${location.line}: ${text}`);
  }
  return code.trim();
}

const GAPS = new Set(['whitespace', 'line-comment', 'block-comment', 'eof']);

/** Whether two characters would read as one token with no space between: `a b`, `- -`. */
const wouldMerge = (left, right) => /^(\w[\w.]|\+\+|--)$/.test(left + right);

/** Strips comments and space. A preprocessor directive keeps a line of its own. */
export function minifyGlsl(source) {
  let code = '';
  let afterGap = false;
  for (const { type, data } of tokenize(source, { version: '300 es' })) {
    if (type === 'preprocessor') code += `\n${data.trim()}\n`;
    else if (!GAPS.has(type))
      code += afterGap && wouldMerge(code.at(-1), data[0]) ? ` ${data}` : data;
    afterGap = GAPS.has(type);
  }
  return code;
}
