vec4 fxMain(vec2 uv) {
  // Radially, the split grows from nothing at the centre to its width at the frame's sides.
  vec2 way = u_shape < 1. ? vec2(1, 0) : clamp(uv * 2. - 1., -1., 1.);
  vec2 split = (way * cos(u_angle) + vec2(-way.y, way.x) * sin(u_angle)) * u_width * fxAmount / fxSize;
  vec4 r = fxSource(uv - split), g = fxSource(uv), b = fxSource(uv + split);
  return vec4(r.r, g.g, b.b, max(r.a, max(g.a, b.a)));
}
