vec4 fxMain(vec2 uv) {
  // Cells of whole pixels make every copy of a character alike.
  float side = max(1., floor(u_size * fxDensity + .5));
  vec2 cells = fxSize * fxDensity / side, p = uv * cells;
  vec4 mean = vec4(0);
  for (int i = 0; i < 4; i++) mean += fxSource((floor(p) + .25 + .5 * vec2(i & 1, i / 2)) / cells);
  vec3 rgb = mean.rgb / max(mean.a, 1e-5);

  // . : + = O % # @ as 5 × 5 bits from the top left, in a cell of 6 × 6.
  int glyph = int[](4096, 131200, 145536, 1016800, 15255086, 27070835, 11512810, 31584110)[int(min(7., dot(rgb, vec3(.2126, .7152, .0722)) * 9. + .5))];
  float inked = 0.;
  for (int i = 0; i < 4; i++) {
    ivec2 bit = ivec2(fract(p + (vec2(i & 1, i / 2) - .5) * .5 / side) * 6.);
    if (max(bit.x, bit.y) < 5) inked += float(glyph >> bit.y * 5 + bit.x & 1) / 4.;
  }
  // The characters carry the tone, so their ink is bright.
  rgb = mix(rgb / (.25 + .65 * max(rgb.r, max(rgb.g, rgb.b))), u_color.rgb, u_color.a);
  vec4 color = fxSource(uv);
  return mix(mix(vec4(u_background.rgb, 1) * u_background.a * color.a, color, u_underlay), vec4(rgb, 1) * color.a, inked);
}
