uniform vec4 u_from[32];
uniform vec4 u_to[32];

vec4 fxColor(vec4 color, vec2 uv) {
  vec4 swapped = color;
  // Compared premultiplied, with room for the rounding to bytes, so that soft edges match too.
  float nearest = u_tolerance * color.a + .00391;
  for (int i = 0; i < int(u_count); i++) {
    vec3 d = abs(color.rgb - u_from[i].rgb * color.a);
    float apart = max(d.r, max(d.g, d.b));
    if (apart < nearest) {
      nearest = apart;
      swapped = vec4(u_to[i].rgb, 1) * u_to[i].a * color.a;
    }
  }
  return swapped;
}
