uniform vec4 u_color[8];

flat out vec4 _color;
flat out float _roundness;

mat3x2 fxPlace(float index) {
  vec4 flight = fxRandom(index, 0.0, u_seed);
  vec4 spin = fxRandom(index, 1.0, u_seed);
  vec4 look = fxRandom(index, 2.0, u_seed);
  float age = u_progress / mix(0.75, 1.0, flight.z);
  if (age >= 1.0 || !fxMayBeBorn(index, vec2(u_x, u_y), u_seed)) return FX_NO_QUAD;

  // Steps of the golden angle fill the burst evenly. The air soon stops a piece, and then it falls.
  vec2 thrown = fxHeading(2.399963 * index + flight.x) * sqrt(mix(0.04, 1.0, flight.y));
  float flown = 1.0 - exp(-7.0 * age);
  float fallen = u_fall * mix(0.6, 1.0, flight.w) * age * age;
  vec2 gone = (thrown - vec2(0, u_lift)) * flown + vec2(0, fallen);
  float flutter = 0.5 * u_width * age * sin(FX_TURN * spin.x + 11.0 * age);
  vec2 center = vec2(u_x, u_y) * fxSize + gone * u_radius + vec2(flutter, 0);

  // Paper that tumbles looks narrower, and shows a lit side and a dark one.
  float facing = cos(FX_TURN * spin.y + mix(10.0, 24.0, spin.z) * age);
  vec4 paper = u_color[int(index) % int(u_colors)];
  vec3 lit = paper.rgb * mix(0.72, 1.0, abs(facing)) + 0.14 * pow(max(facing, 0.0), 6.0);
  float leaving = smoothstep(0.8, 1.0, age);
  _color = vec4(min(lit, 1.0), 1) * paper.a * fxAmount * (1.0 - leaving * leaving);

  // One piece in four is a dot, and the rest are strips.
  _roundness = step(look.x, 0.25);
  vec2 shape = mix(vec2(1, mix(0.35, 0.6, look.y)), vec2(0.62), _roundness);
  vec2 halfSize = 0.5 * u_width * mix(0.65, 1.0, look.z) * shape;
  halfSize.y *= mix(0.2, 1.0, abs(facing));
  if (u_crisp) halfSize = max(0.7 * halfSize, 0.55);
  halfSize *= smoothstep(0.0, 0.04, age) * (1.0 - 0.6 * leaving);
  float turn = FX_TURN * look.w + (spin.w - 0.5) * 14.0 * age;
  return fxQuad(fxSnap(center, u_crisp), halfSize, fxHeading(turn));
}
