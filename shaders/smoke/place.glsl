flat out float _age;
flat out float _opacity;
// From a point of the quad to this puff's own, slowly turning, stretch of noise.
flat out mat3x2 _toNoise;

// The farthest downwind of a few opaque places: smoke from deep behind the shape would stay hidden.
bool _findVent(float id, out vec2 vent) {
  bool found = false;
  vent = vec2(0);
  for (float search = 1.0; search <= 3.0; search++) {
    vec2 uv;
    if (!fxFindOpaque(id, search, u_seed, uv)) continue;
    if (!found || dot(uv - vent, fxHeading(u_angle)) > 0.0) vent = uv;
    found = true;
  }
  return found;
}

mat3x2 fxPlace(float index) {
  FxLife life = fxLife(index, u_clock);
  vec2 uv;
  if (!_findVent(life.id, uv)) return FX_NO_QUAD;
  vec4 flight = fxRandom(life.id, 0.0, u_seed);
  vec4 look = fxRandom(life.id, 1.0, u_seed);

  float rise = mix(0.7, 1.0, flight.x) * life.age * (1.25 - 0.25 * life.age);
  float sway = u_sway * life.age * sin(FX_TURN * flight.y + 3.0 * life.age);
  vec2 center = uv * fxSize + fxRotate(vec2(rise, sway), u_angle) * u_distance * u_side;
  float radius = 0.5 * u_size * u_side * mix(0.7, 1.0, flight.z) * mix(0.35, 1.0, sqrt(life.age));

  vec2 turn = 1.7 * fxHeading(FX_TURN * look.x + (look.y - 0.5) * 3.0 * life.age);
  _toNoise = mat3x2(turn, vec2(-turn.y, turn.x), 200.0 * look.zw);
  _age = life.age;
  float thinning = 1.0 - smoothstep(0.25, 1.0, life.age);
  _opacity = u_color.a * fxAmount * smoothstep(0.0, 0.12, life.age) * thinning;
  return fxQuad(center, vec2(radius), vec2(1, 0));
}
