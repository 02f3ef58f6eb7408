attribute vec4 in_Position;
attribute vec2 in_TextureCoord;
varying vec2 v_vTexcoord;
varying vec4 v_vColour;

void main() {
  gl_Position = gm_Matrices[MATRIX_PROJECTION] * in_Position;
  v_vTexcoord = in_TextureCoord;
  v_vColour = vec4(1);
}
