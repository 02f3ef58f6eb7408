flat out float _opacity;

// The brightest of a few opaque places.
bool _findBright(float id, out vec2 brightest) {
  float highest = -1.0;
  brightest = vec2(0);
  for (float search = 1.0; search <= 3.0; search++) {
    vec2 uv;
    if (!fxFindOpaque(id, search, u_seed, uv)) continue;
    float luma = fxLuma(fxSource(uv).rgb);
    if (luma <= highest) continue;
    highest = luma;
    brightest = uv;
  }
  return highest >= 0.0;
}

mat3x2 fxPlace(float index) {
  FxLife life = fxLife(index, u_clock);
  vec2 uv;
  if (!_findBright(life.id, uv)) return FX_NO_QUAD;
  vec4 random = fxRandom(life.id, 0.0, u_seed);

  // Every third star is large. Each flares quickly and dies slowly.
  float size = int(index) % 3 == 0 ? mix(0.7, 1.0, random.x) : mix(0.4, 0.65, random.x);
  float flare = smoothstep(0.0, 0.35, life.age) * (1.0 - smoothstep(0.35, 1.0, life.age));
  float radius = 0.5 * u_width * size * flare;
  // On pixel art a star is all solid, so a smaller one weighs as much.
  if (u_crisp) radius *= 0.55;
  float turn = u_crisp ? 0.0 : (life.age - 0.35) * (random.y - 0.5) * 1.6;

  _opacity = u_color.a * fxAmount * min(4.0 * flare, 1.0);
  return fxQuad(fxSnap(uv * fxSize, u_crisp), vec2(radius), fxHeading(turn));
}
