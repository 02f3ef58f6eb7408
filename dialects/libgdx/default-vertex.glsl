attribute vec4 a_position;
attribute vec2 a_texCoord0;
varying vec4 v_color;
varying vec2 v_texCoords;

void main() {
  gl_Position = vec4(a_position.xy / fxScreen.xy * 2.0 - 1.0, 0, 1);
  v_color = vec4(1);
  v_texCoords = a_texCoord0;
}
