// The share of the progress for which dust flies.
const float FX_DUST_LIFE = 0.42;

// The progress at which the picture leaves at uv. A front sweeps along `plane`. It is ragged with
// noise, and frayed by `chance`, a number from 0 to 1 for each grain.
float fxDeparture(vec2 uv, vec3 plane, float side, float chance, float seed) {
  // It hurries through the frame's corners, which hold little of most pictures.
  float swept = smoothstep(0.0, 1.0, dot(plane, vec3(uv, 1)));
  float ragged = fxNoise(6.0 * uv * fxSize / side, seed).x;
  return (1.0 - FX_DUST_LIFE) * dot(vec3(swept, ragged, chance), vec3(0.74, 0.14, 0.12));
}
