// Each pair of taps is an offset in uv, to either side, and a weight.
uniform vec3 u_pairs[10];
uniform int u_count;

vec4 _pair(vec2 uv, vec3 pair) {
  return pair.z * (fxSource(uv + pair.xy) + fxSource(uv - pair.xy));
}

vec4 fxMain(vec2 uv) {
  // Software GL is slow over loops, so the first two stand outside it.
  vec4 sum = _pair(uv, u_pairs[0]) + _pair(uv, u_pairs[1]);
  for (int i = 2; i < u_count; i++) sum += _pair(uv, u_pairs[i]);
  return sum;
}
