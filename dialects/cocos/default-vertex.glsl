attribute vec4 a_position;
attribute vec2 a_texCoord;
varying vec2 v_texCoord;
varying vec4 v_fragmentColor;

void main() {
  gl_Position = CC_PMatrix * a_position;
  v_texCoord = a_texCoord;
  v_fragmentColor = vec4(1);
}
