// The middle of the part of the picture that this particle carries.
flat out vec2 _home;
flat out vec2 _heading;
flat out float _age;
flat out float _index;

// Whether there is any paint in the middle of the particle's part, or around that.
bool _carriesPaint() {
  float alpha = fxSource(_home / fxSize).a;
  for (float quarter = 0.0; quarter < 4.0; quarter++) {
    vec2 around = 0.25 * u_grains * u_spacing * fxHeading(quarter * FX_TURN / 4.0);
    alpha += fxSource((_home + around) / fxSize).a;
  }
  return alpha > 0.0;
}

mat3x2 fxPlace(float index) {
  vec4 start = fxRandom(index, 0.0, u_seed);
  ivec2 cell = ivec2(int(index) % int(u_columns), int(index) / int(u_columns));
  _home = u_corner + (vec2(cell) + start.xy) * u_cell;
  float departure = fxDeparture(_home / fxSize, u_plane, u_side, start.z, u_seed);
  _age = (u_progress - departure) / FX_DUST_LIFE;
  _index = index;
  if (_age <= 0.0 || _age >= 1.0 || !_carriesPaint()) return FX_NO_QUAD;

  // Neighbours share their gusts and eddies, so the dust draws out into streamers.
  vec4 flight = fxRandom(index, 1.0, u_seed);
  vec2 wind = fxHeading(u_angle);
  vec4 air = fxNoise(4.0 * _home / u_side + 1.5 * _age * wind + 40.0, u_seed);
  float blown = mix(0.2, 1.0, mix(air.z, flight.z, 0.6)) * _age * (0.75 + 0.25 * _age);
  vec2 eddy = u_swirl * (2.0 * mix(air.xy, flight.xy, 0.3) - 1.0) * _age;
  vec2 center = _home + (wind * blown + eddy) * u_distance * u_side;

  // Each grid of grains leans its own way, or together they would look woven.
  _heading = fxHeading(u_crisp ? 0.0 : u_angle + 0.9 * (flight.w - 0.5));
  vec2 halfSize = 0.5 * u_grains * u_spacing * mix(vec2(1), u_spread, _age * (2.0 - _age));
  return fxQuad(center, halfSize, _heading);
}
