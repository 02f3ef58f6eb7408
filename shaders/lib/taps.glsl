// Each tap is an offset in uv and a weight.
uniform vec3 u_taps[20];
uniform int u_count;

vec4 _tap(vec2 uv, vec3 tap) {
  return tap.z * fxSource(uv + tap.xy);
}

vec4 fxMain(vec2 uv) {
  // Software GL is slow over loops, so the first three stand outside it.
  vec4 sum = _tap(uv, u_taps[0]) + _tap(uv, u_taps[1]) + _tap(uv, u_taps[2]);
  for (int i = 3; i < u_count; i++) sum += _tap(uv, u_taps[i]);
  return sum;
}
