vec4 fxMain(vec2 uv) {
  return vec4(fxCover(uv, fxSource(uv).a, u_threshold));
}
