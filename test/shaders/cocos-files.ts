const VARYINGS = 'varying vec4 v_fragmentColor;\nvarying vec2 v_texCoord;\n';
export const fsh = (body: string, globals = '') =>
  `${VARYINGS}${globals}\nvoid main() {\n${body}\n}`;
export const vsh = (
  position: string,
  globals = '',
) => `attribute vec4 a_position; attribute vec2 a_texCoord; attribute vec4 a_color;
  #ifdef GL_ES
  varying lowp vec4 v_fragmentColor; varying mediump vec2 v_texCoord;
  #else
  ${VARYINGS}
  #endif
  ${globals}
  void main() { gl_Position = ${position}; v_fragmentColor = a_color; v_texCoord = a_texCoord; }`;
export const READ = 'texture2D(CC_Texture0, v_texCoord)';
export const SWAP = fsh(`gl_FragColor = v_fragmentColor * ${READ}.bgra;`);
