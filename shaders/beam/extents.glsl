// For each of `u_lines` rows of the picture, how far left and right the shape reaches, as shares of it.
vec4 fxMain(vec2 uv) {
  float y = (fxTableIndex(uv) + 0.5) / u_lines;
  vec2 extent = vec2(1, 0);
  for (float column = 0.0; column < u_lines; column++) {
    vec2 place = u_box.xy + vec2((column + 0.5) / u_lines, y) * u_box.zw;
    if (fxSource(place / fxSize).a < u_threshold) continue;
    extent = vec2(min(extent.x, column / u_lines), (column + 1.0) / u_lines);
  }
  return vec4(extent, 0, 0);
}
