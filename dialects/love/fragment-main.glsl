void main() {
  fxInitialize();
  FX_CALL;
  gl_FragColor = fxPremultiply(gl_FragColor);
}
