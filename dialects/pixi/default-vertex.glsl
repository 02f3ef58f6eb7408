attribute vec2 aTextureCoord;
varying vec2 vTextureCoord;
varying vec2 vFilterCoord;
varying vec4 vColor;

void main() {
  gl_Position = vec4((aTextureCoord - 0.5) * vec2(2, -2), 0, 1);
  vTextureCoord = aTextureCoord;
  vFilterCoord = aTextureCoord;
  vColor = vec4(1);
}
