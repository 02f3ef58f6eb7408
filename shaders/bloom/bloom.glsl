vec4 fxMain(vec2 uv) {
  return fxSource(uv) + u_strength * u_light_at(uv);
}
