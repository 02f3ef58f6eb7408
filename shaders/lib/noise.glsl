// Integer arithmetic gives the same noise on every GPU, which hashes made of sines do not.
precision highp int;

// Four independent numbers from 0 to 1 for the whole-numbered cell that holds p.
vec4 fxHash(vec2 p, float seed) {
  uvec2 cell = uvec2(ivec2(floor(p)));
  uint h = cell.x * 0x9e3779b1u + cell.y * 0x85ebca77u + (floatBitsToUint(seed) >> 7) * 0xc2b2ae3du + 1u;
  h = (h ^ h >> 16) * 0x7feb352du;
  h = (h ^ h >> 15) * 0x846ca68bu;
  return vec4(uvec4(h ^ h >> 16) >> uvec4(0, 8, 16, 24) & 255u) / 255.;
}

// Four smooth noises from 0 to 1, with features 1 wide. They repeat every 256 in x and in y, so a drift loops there.
vec4 fxNoise(vec2 p, float seed) {
  vec2 a = mod(floor(p), 256.), b = mod(a + 1., 256.), f = smoothstep(0., 1., fract(p));
  return mix(
    mix(fxHash(a, seed), fxHash(vec2(b.x, a.y), seed), f.x),
    mix(fxHash(vec2(a.x, b.y), seed), fxHash(b, seed), f.x), f.y);
}

// Three octaves of it, mostly from 0.2 to 0.8. A whole-numbered matrix turns each octave off the grid and keeps the repeat.
vec4 fxFbm(vec2 p, float seed) {
  mat2 turn = mat2(2, 1, -1, 2);
  return .57 * fxNoise(p, seed) + .29 * fxNoise(turn * p + 17.3, seed) + .14 * fxNoise(turn * turn * p + 41.7, seed);
}
