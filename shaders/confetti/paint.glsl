flat in vec4 _color;
flat in float _roundness;

vec4 fxPaint(vec2 point, vec2 uv) {
  vec2 inside = (1.0 - abs(point)) / fxFootprint;
  float strip = fxCoverage(inside.x, u_crisp) * fxCoverage(inside.y, u_crisp);

  float radius = max(length(point), FX_TINY);
  float pixel = max(length(point * fxFootprint) / radius, FX_TINY);
  float disc = fxCoverage((1.0 - radius) / pixel, u_crisp);
  return _color * mix(strip, disc, _roundness);
}
