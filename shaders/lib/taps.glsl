// Each tap is an offset in uv and a weight.
uniform vec3 u_taps[20];
uniform int u_count;

vec4 fxMain(vec2 uv) {
  vec4 sum = vec4(0);
  for (int i = 0; i < u_count; i++) {
    vec3 tap = u_taps[i];
    sum += tap.z * fxSource(uv + tap.xy);
  }
  return sum;
}
