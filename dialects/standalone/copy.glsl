vec4 fxMain(vec2 uv) {
  return fxSource(uv);
}
