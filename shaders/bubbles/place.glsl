flat out float _pop;
flat out float _opacity;

mat3x2 fxPlace(float index) {
  FxLife life = fxLife(index, u_clock);
  vec2 uv;
  if (!fxFindOpaque(life.id, 1.0, u_seed, uv)) return FX_NO_QUAD;
  vec4 random = fxRandom(life.id, 0.0, u_seed);

  // Large bubbles rise faster, as in water.
  float size = mix(0.35, 1.0, random.x * random.x);
  float rise = mix(0.6, 1.0, size) * life.age * (0.5 + 0.5 * life.age);
  float weave = sin(FX_TURN * random.y + mix(4.0, 8.0, random.z) * life.age);
  float sway = u_sway * life.age * mix(2.0 * random.w - 1.0, weave, 0.4);
  vec2 center = uv * fxSize + fxRotate(vec2(rise, sway), u_angle) * u_distance * u_side;

  float swell = smoothstep(0.0, 0.2, life.age) * (0.8 + 0.2 * life.age);
  _pop = smoothstep(0.94, 1.0, life.age);
  _opacity = u_color.a * fxAmount * smoothstep(0.0, 0.1, life.age) * (1.0 - _pop);
  float radius = 0.5 * u_width * size * swell * (1.0 + 0.35 * _pop);
  // In whole pixels a bubble looks heavier, and is round only when its radius ends in a half.
  if (u_crisp) radius = floor(0.85 * radius) + 0.49;
  float wobble = u_crisp ? 0.0 : 0.05 * sin(FX_TURN * random.w + 24.0 * life.age);
  return fxQuad(fxSnap(center, u_crisp), radius * (1.0 + vec2(wobble, -wobble)), vec2(1, 0));
}
