// The share of a one-pixel arc around the point that lies in the sector, which may be the turn before or after.
float _shaded(vec2 point, float sector) {
  float radius = max(length(point), 0.5);
  // The nudge keeps `atan` from zeros, where GPUs differ.
  vec3 arcs = radius * (atan(point.x + 1e-4, point.y) + vec3(-FX_TURN, 0, FX_TURN));
  return dot(clamp(radius * sector - arcs + 0.5, 0.0, 1.0) - clamp(0.5 - arcs, 0.0, 1.0), vec3(1));
}

float _hand(vec2 point, float sector) {
  vec2 along = vec2(sin(sector), cos(sector));
  float away = distance(point, along * max(dot(point, along), 0.0));
  float width = u_width * fxDensity;
  // It fades near twelve o'clock, so that both ends are plain.
  float opacity = min(30.0 * min(u_progress, 1.0 - u_progress), 0.7);
  return opacity * clamp(0.5 * width + 0.5 - away, 0.0, min(width, 1.0));
}

vec4 fxColor(vec4 color, vec2 uv) {
  // In drawn pixels: x toward the side that is shaded first, y up.
  vec2 point = (0.5 - uv) * fxSize * fxDensity * vec2(u_reverse ? -1 : 1, 1);
  float sector = FX_TURN * u_progress;
  vec3 rgb = mix(color.rgb, u_color.rgb * color.a, u_color.a * _shaded(point, sector));
  return vec4(mix(rgb, color.aaa, _hand(point, sector)), color.a);
}
