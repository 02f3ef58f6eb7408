// A row is what red, green, blue and alpha each add to one channel, and then a constant.
uniform float u_matrix[20];

vec4 fxColor(vec4 color, vec2 uv) {
  vec4 straight = vec4(fxStraight(color), color.a);
  vec4 mixed;
  for (int row = 0; row < 4; row++) {
    mixed[row] = u_matrix[row * 5 + 4];
    for (int column = 0; column < 4; column++) {
      mixed[row] += u_matrix[row * 5 + column] * straight[column];
    }
  }
  return fxPremultiply(clamp(mixed, 0.0, 1.0));
}
