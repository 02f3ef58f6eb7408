// A row is what red, green, blue and alpha each add to one channel, and then a constant.
uniform float u_matrix[20];

vec4 fxColor(vec4 color, vec2 uv) {
  vec4 straight = vec4(color.rgb / max(color.a, 1e-5), color.a);
  for (int i = 0; i < 4; i++) {
    color[i] = u_matrix[i * 5 + 4];
    for (int j = 0; j < 4; j++) color[i] += u_matrix[i * 5 + j] * straight[j];
  }
  color = clamp(color, 0., 1.);
  return vec4(color.rgb, 1) * color.a;
}
