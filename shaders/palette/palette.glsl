uniform vec4 u_from[32];
uniform vec4 u_to[32];

const float _BYTE = 0.00391;

vec4 fxColor(vec4 color, vec2 uv) {
  vec4 swapped = color;
  // Compared premultiplied, with room for the rounding to bytes, so that soft edges match too.
  float nearest = u_tolerance * color.a + _BYTE;
  for (int i = 0; i < int(u_count); i++) {
    float apart = fxMax(abs(color.rgb - u_from[i].rgb * color.a));
    if (apart < nearest) {
      nearest = apart;
      swapped = fxPremultiply(u_to[i]) * color.a;
    }
  }
  return swapped;
}
