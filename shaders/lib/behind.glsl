vec4 fxMain(vec2 uv) {
  return fxSource(uv) + u_layer_at(uv) * u_opacity * (1.0 - u_cover_at(uv).a);
}
