vec4 fxMain(vec2 uv) {
  vec2 p = (uv - vec2(u_x, u_y)) * u_aspect;
  float r = length(p), d = clamp(2. * (r - u_radius) / u_width, -1., 1.), bell = 1. - d * d;
  // A lens bent into a ring: it pushes outward ahead of the crest and draws back behind it. The factor makes its peak 1.
  float push = u_strength * 3.49 * d * bell * bell;
  vec4 color = fxSource(uv - p / max(r, .25 * u_width) / u_aspect * push);
  // The crest catches the light, so that the ring shows on flat colour too.
  return vec4(mix(color.rgb * (1. + 4. * push), color.aaa, min(10. * u_strength, .5) * pow(bell, 16.)), color.a);
}
