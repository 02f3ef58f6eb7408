// The mean of five pixels along a line. Each read beside the middle one weighs up to two.
vec4 fxMain(vec2 uv) {
  return (fxSource(uv) + u_weight * (fxSource(uv + u_offset) + fxSource(uv - u_offset))) / (1.0 + 2.0 * u_weight);
}
