flat in vec2 _home;
flat in vec2 _heading;
flat in float _age;
flat in float _index;

vec4 fxPaint(vec2 point, vec2 uv) {
  // The quad is a grid with a grain in each slot. The slots widen as it flies; the grains do not.
  vec2 place = 0.5 * u_grains * point;
  vec2 slot = round(place);
  vec4 random = fxHash(slot + vec2(64.0 * _index, 0), u_seed);

  vec2 slotSize = 2.0 / (u_grains * fxFootprint);
  float grainSize = u_grain * fxDensity;
  vec2 jitter = (random.xy - 0.5) * max(slotSize - grainSize - 0.4, 0.0);
  vec2 inside = 0.5 * grainSize - abs((place - slot) * slotSize - jitter);
  float cover = fxCoverage(inside.x, u_crisp) * fxCoverage(inside.y, u_crisp);

  // Grains thin out toward the rim, so that no square shows, and go out one by one.
  float rim = 2.0 * length(slot) / u_grains;
  float life = mix(0.4, 1.0, random.z) * step(rim * rim, random.w);
  float opacity = u_crisp ? float(_age < life) : clamp(4.0 * (life - _age), 0.0, 1.0);
  vec2 fromHome = mat2(_heading, -_heading.y, _heading.x) * slot * u_spacing;
  return fxSource((_home + fromHome) / fxSize) * cover * opacity;
}
