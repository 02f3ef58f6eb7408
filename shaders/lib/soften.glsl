// The mean over a ring that widens with the distance. It irons out the creases where two edges are equally near.
vec4 fxMain(vec2 uv) {
  float radius = 1.0 + 0.4 * u_reach * abs(fxDistance(fxSource(uv)));
  vec3 sum = vec3(0);
  for (float i = 0.0; i < 12.0; i++) {
    // Whole pixels, as packed numbers cannot be filtered.
    vec2 to = round(radius * sin(i * 0.5235988 + vec2(0.26, 1.8308)));
    sum += vec3(to / dot(to, to), 1) * fxDistance(fxSource(uv + to / u_frame));
  }
  vec4 texel = fxPack(vec2(0.5 + sum.z / 24.0));
  // The gradient, which points out of the shape, takes the two spare bytes.
  texel.yw = (128.0 + 127.0 * sum.xy * u_reach / 6.0) / 255.0;
  return texel;
}
