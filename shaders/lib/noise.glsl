// Integer arithmetic gives the same noise on every GPU, which hashes made of sines do not.
precision highp int;

// Four independent numbers from 0 to 1 for the whole-numbered cell that holds a place.
vec4 fxHash(vec2 place, float seed) {
  uvec2 cell = uvec2(ivec2(floor(place)));
  uint bits = cell.x * 0x9e3779b1u + cell.y * 0x85ebca77u + (floatBitsToUint(seed) >> 7) * 0xc2b2ae3du + 1u;
  bits = (bits ^ (bits >> 16)) * 0x7feb352du;
  bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
  bits ^= bits >> 16;
  return vec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}

// Four smooth noises from 0 to 1, with features 1 wide. They repeat every 256 in x and in y, so a drift loops there.
vec4 fxNoise(vec2 place, float seed) {
  vec2 low = mod(floor(place), 256.0);
  vec2 high = mod(low + 1.0, 256.0);
  vec2 share = smoothstep(0.0, 1.0, fract(place));
  vec4 upper = mix(fxHash(low, seed), fxHash(vec2(high.x, low.y), seed), share.x);
  vec4 lower = mix(fxHash(vec2(low.x, high.y), seed), fxHash(high, seed), share.x);
  return mix(upper, lower, share.y);
}

// Three octaves of it, mostly from 0.2 to 0.8. A whole-numbered matrix turns each octave off the grid and keeps the repeat.
vec4 fxFbm(vec2 place, float seed) {
  mat2 octave = mat2(2, 1, -1, 2);
  return 0.57 * fxNoise(place, seed)
    + 0.29 * fxNoise(octave * place + 17.3, seed)
    + 0.14 * fxNoise(octave * octave * place + 41.7, seed);
}
