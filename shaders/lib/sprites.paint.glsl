flat in float _opacity;
flat in float _left;

vec4 fxPaint(vec2 point, vec2 uv) {
  // Reads stay within the frame, off its neighbours in a strip.
  vec2 texel = clamp((0.5 + 0.5 * point) * u_cell, vec2(0.5), u_cell - 0.5) + vec2(_left, 0);
  vec2 inside = (1.0 - abs(point)) / fxFootprint;
  float coverage = fxCoverage(inside.x, u_crisp) * fxCoverage(inside.y, u_crisp);
  vec4 color = u_image_at(texel * fxPixel());
  // An image that was reduced for pixel art loses the soft edge that this gave it.
  if (u_harden) color = vec4(fxStraight(color), 1) * step(0.5, color.a);
  return color * coverage * _opacity;
}
