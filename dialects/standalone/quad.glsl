attribute vec2 fxCorner;
varying vec2 fxUv;

void main() {
  fxUv = fxCorner;
  gl_Position = vec4(fxCorner * 2.0 - 1.0, 0, 1);
}
