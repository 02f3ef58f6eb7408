// Files that are imported as their minified text: see scripts/text-modules.mjs.

declare module '*.glsl' {
  const source: string;
  export default source;
}

declare module '*.css?inline' {
  const source: string;
  export default source;
}
