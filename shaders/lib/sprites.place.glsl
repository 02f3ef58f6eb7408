flat out float _opacity;
// The middle and the half size of the sprite's frame in its strip, as uv.
flat out vec4 _frame;
// How far out a point may read, so that it stays off the frame's neighbours.
flat out vec2 _limit;

// The quad of a sprite that was thrown from `birth`, at an `age` from 0 to 1. `aim`, from 0 to 1, is
// its place in the fan, and `swell` the age by which it has its size.
mat3x2 _sprite(float id, vec2 birth, float age, float aim, float swell) {
  vec4 flight = fxRandom(id, 0.0, u_seed);
  vec4 look = fxRandom(id, 1.0, u_seed);

  vec2 thrown = fxHeading(u_angle + (aim - 0.5) * u_spread) * sqrt(mix(0.1, 1.0, flight.x));
  float flown = (1.0 - exp(-u_drag * age)) / (1.0 - exp(-u_drag));
  vec2 center = birth + (thrown * flown + vec2(0, u_gravity * age * age)) * u_radius;

  // A strip that plays once starts at its first frame, and one that loops starts anywhere.
  float played = u_loops * age + look.z * clamp(u_loops - 1.0, 0.0, 1.0);
  float column = floor(fract(played) * u_columns);
  _frame = vec4(column + 0.5, 0.5, 0.5, 0.5) * (u_cell * fxPixel()).xyxy;
  _limit = max(1.0 - 1.0 / u_cell, 0.0);

  float turns = u_spin * (2.0 * look.y - 1.0) * age;
  float leaving = smoothstep(0.7, 1.0, age);
  if (u_crisp) {
    // Pixel art keeps its size, turns by quarters, lies on the grid and fades in steps.
    _opacity = fxAmount * ceil(3.0 * (1.0 - leaving)) / 3.0 * step(0.25 * swell, age);
    vec2 heading = round(fxHeading(FX_TURN * round(4.0 * turns) / 4.0));
    vec2 halfSize = 0.5 * (heading.x == 0.0 ? u_extent.yx : u_extent);
    center = round((center - halfSize) * fxDensity) / fxDensity + halfSize;
    return fxQuad(center, 0.5 * u_extent, heading);
  }

  float left = 1.0 - min(age / swell, 1.0);
  float size = mix(0.6, 1.0, look.x) * (1.0 - left * left) * (1.0 - 0.5 * leaving);
  _opacity = fxAmount * (1.0 - leaving * leaving);
  return fxQuad(center, 0.5 * size * u_extent, fxHeading(FX_TURN * turns));
}
