/** Strips comments and space. Preprocessor lines keep their line ends. */
function minifyGlsl(source) {
  return source
    .replace(/\/\*[^]*?\*\/|\/\/.*/g, ' ')
    .split(/^[ \t]*(#.*)$/m)
    .map((part, index) => index % 2
      ? `\n${part.trim()}\n`
      // "a - -b" and "a + +b" keep one space.
      : part.replace(/\s+/g, ' ').replace(/ ?([^\w. +-]) ?/g, '$1').replace(/(?<![+-]) (?=[+-])|(?<=[+-]) (?![+-])/g, '').trim())
    .join('');
}

/** A `.glsl` file as a module whose default export is its text. */
export function glslModule(source) {
  return `export default ${JSON.stringify(minifyGlsl(source))};`;
}

/** The plugin for Rollup and Vite. */
export function glsl() {
  return {
    name: 'glsl',
    transform: (source, id) => id.endsWith('.glsl') ? { code: glslModule(source), map: { mappings: '' } } : null,
  };
}
