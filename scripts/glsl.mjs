/** Strips comments and space. Preprocessor lines keep their line ends. */
function minifyGlsl(source) {
  return source
    .replace(/\/\*[^]*?\*\/|\/\/.*/g, ' ')
    .split(/^[ \t]*(#.*)$/m)
    .map((part, index) =>
      index % 2
        ? `\n${part.trim()}\n`
        : // "a - -b" and "a + +b" keep one space.
          part
            .replace(/\s+/g, ' ')
            .replace(/ ?([^\w. +-]) ?/g, '$1')
            .replace(/(?<![+-]) (?=[+-])|(?<=[+-]) (?![+-])/g, '')
            .trim(),
    )
    .join('');
}

const DECLARED =
  /(?<=\b(?:float|u?int|bool|[iub]?vec\d|mat\d) )[a-z]\w*|(?<=,)[a-z]\w*(?==[^=])|(?<![\w.])[a-z]\b/g;
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Gives local variables one letter each. Global names start with `_`, `u_` or `fx`, so none is hidden. */
function shorten(code) {
  const locals = [...new Set(code.match(DECLARED))].filter((name) => !/^(u_|fx)/.test(name));
  if (locals.length > LETTERS.length)
    throw new Error(
      `A shader has more than ${LETTERS.length} local names. Move a function to shaders/lib.`,
    );
  return code
    .replace(/(?<![\w.])[a-z]\w*/g, (name) => LETTERS[locals.indexOf(name)] ?? name)
    .replace(/(?<=\d\.)0\b/g, '')
    .replace(/(?<![\w.])0(?=\.\d)/g, '');
}

/** A `.glsl` file as a module whose default export is its text. */
export function glslModule(source) {
  return `export default ${JSON.stringify(shorten(minifyGlsl(source)))};`;
}

/** The plugin for Rollup and Vite. */
export function glsl() {
  return {
    name: 'glsl',
    transform: (source, id) =>
      id.endsWith('.glsl') ? { code: glslModule(source), map: { mappings: '' } } : null,
  };
}
