flat in float _opacity;
flat in vec4 _frame;
flat in vec2 _limit;

vec4 fxPaint(vec2 point, vec2 uv) {
  vec4 color = u_image_at(_frame.xy + _frame.zw * clamp(point, -_limit, _limit));
  vec2 inside = (1.0 - abs(point)) / fxFootprint;
  if (!u_crisp) {
    vec2 coverage = clamp(inside + 0.5, 0.0, 1.0);
    return color * (coverage.x * coverage.y * _opacity);
  }

  // An image that was reduced for pixel art loses the soft edge that this gave it.
  if (u_harden) color = vec4(fxStraight(color), 1) * step(0.5, color.a);
  return color * step(0.0, min(inside.x, inside.y)) * _opacity;
}
