vec4 fxMain(vec2 uv) {
  vec2 offset = (uv - vec2(u_x, u_y)) * u_aspect;
  float radius = length(offset);
  // From -1 to 1 across the ring.
  float across = clamp(2.0 * (radius - u_radius) / u_width, -1.0, 1.0);
  float bell = 1.0 - across * across;
  // A lens bent into a ring: it pushes outward ahead of the crest and draws back behind it. The factor makes its peak 1.
  float push = u_strength * 3.49 * across * bell * bell;
  vec4 color = fxSource(uv - offset / max(radius, 0.25 * u_width) / u_aspect * push);

  // The crest catches the light, so that the ring shows on flat colour too.
  float crest = min(10.0 * u_strength, 0.5) * pow(bell, 16.0);
  return vec4(mix(color.rgb * (1.0 + 4.0 * push), color.aaa, crest), color.a);
}
