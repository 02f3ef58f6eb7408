flat in float _opacity;

// A star of four hollow-sided points that reach to `reach`.
float _star(vec2 point, float reach) {
  float along = max(abs(point.x), abs(point.y));
  float across = min(abs(point.x), abs(point.y));
  float left = max(1.0 - along / reach, 0.0);
  float halfWidth = reach * left * (0.09 + 0.26 * left * left * left);
  if (u_crisp) return float(across < halfWidth);
  // A point that is thinner than a pixel covers no more than its width.
  float pixel = fxFootprint.x;
  return min(fxCoverage((halfWidth - across) / pixel, false), 2.0 * halfWidth / pixel);
}

vec4 fxPaint(vec2 point, vec2 uv) {
  float near = max(1.0 - length(point) / 0.9, 0.0);
  float halo = u_crisp ? 0.0 : 0.85 * near * near;
  vec4 star = vec4(u_color.rgb, 1) * mix(halo, 1.0, _star(point, 1.0));
  return mix(star, vec4(1), _star(point, u_crisp ? 0.6 : 0.76)) * _opacity;
}
