flat out float _heat;
flat out float _opacity;

// Where a spark is at an age, in distances: x along the draught, y across it.
vec2 _path(float age, vec4 random) {
  float rise = mix(0.6, 1.0, random.x) * age * (0.85 + 0.15 * age);
  float swirl = sin(FX_TURN * random.y + age * mix(3.0, 8.0, random.z));
  float lean = 2.0 * random.w - 1.0;
  return vec2(rise, u_sway * age * mix(lean, swirl, 0.5));
}

mat3x2 fxPlace(float index) {
  FxLife life = fxLife(index, u_clock);
  vec2 uv;
  if (!fxFindOpaque(life.id, 1.0, u_seed, uv)) return FX_NO_QUAD;
  vec4 flight = fxRandom(life.id, 0.0, u_seed);
  vec4 look = fxRandom(life.id, 1.0, u_seed);

  vec2 gone = _path(life.age, flight);
  vec2 center = uv * fxSize + fxRotate(gone, u_angle) * u_distance * u_side;
  vec2 heading = fxRotate(normalize(_path(life.age + 0.02, flight) - gone), u_angle);

  float flicker = 0.85 + 0.15 * sin(FX_TURN * look.y + 22.0 * life.age);
  _heat = (1.0 - 0.6 * life.age * life.age) * flicker * mix(0.8, 1.0, look.w);
  float burning = smoothstep(0.0, 0.08, life.age) * (1.0 - smoothstep(0.75, 1.0, life.age));
  _opacity = u_color.a * fxAmount * burning;

  float size = u_width * mix(0.45, 1.0, look.x * look.x) * (1.0 - 0.35 * life.age);
  if (u_crisp) return fxQuad(fxSnap(center, true), vec2(max(size, 1.0)), heading);
  // The quad holds the glow too, and is drawn out along the spark's flight.
  vec2 halfSize = size * vec2(u_reach * mix(0.6, 1.0, look.z), 1.2);
  return fxQuad(center, max(halfSize, 1.5 / fxDensity), heading);
}
