vec4 fxMain(vec2 uv) {
  vec4 color = fxSource(uv);
  vec4 around = u_around_at(uv);
  // Only the opaque share of the surroundings counts, so a shape's edge gets no rim.
  return vec4(color.rgb + u_strength * (color.rgb * around.a - around.rgb * color.a), color.a);
}
