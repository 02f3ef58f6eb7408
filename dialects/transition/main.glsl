varying vec2 fxUv;

// Transitions are written for opaque pictures, and many write an alpha of 1. So a pixel is held to
// the highest alpha that it read. That is `[3]`, since a shader may have a macro named `a`.
void main() {
  vec4 fxColor = transition(fxUv);
  if (fxAlpha >= 0.0) fxColor[3] = min(fxColor[3], fxAlpha);
  gl_FragColor = fxColor;
}
