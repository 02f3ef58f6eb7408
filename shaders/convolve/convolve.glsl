// Each tap is an offset in lengths and a weight.
uniform vec3 u_taps[49];
uniform int u_count;

vec4 fxMain(vec2 uv) {
  vec4 color = fxSource(uv);
  vec3 own = fxStraight(color);
  vec3 sum = vec3(u_bias);
  for (int i = 0; i < u_count; i++) {
    vec4 tap = fxSource(uv + u_taps[i].xy / fxSize);
    // Where a neighbour is transparent, this pixel's own colour stands in, so a shape's edge gets no rim.
    sum += u_taps[i].z * (tap.rgb + own * (1.0 - tap.a));
  }
  return vec4(clamp(sum, 0.0, 1.0), 1) * color.a;
}
