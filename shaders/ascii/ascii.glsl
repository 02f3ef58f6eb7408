// . : + = O % # @ as 5 × 5 bits from the top left, in a cell of 6 × 6.
const int _GLYPHS[8] = int[](4096, 131200, 145536, 1016800, 15255086, 27070835, 11512810, 31584110);

// One of the four corners of a unit square.
vec2 _corner(int index) {
  return vec2(index & 1, index / 2);
}

// How much of a pixel the glyph inks. `place` is in cells, which are `side` pixels wide.
float _inked(int glyph, vec2 place, float side) {
  float inked = 0.0;
  for (int i = 0; i < 4; i++) {
    ivec2 bit = ivec2(fract(place + (_corner(i) - 0.5) * 0.5 / side) * 6.0);
    if (max(bit.x, bit.y) < 5) inked += float((glyph >> (bit.y * 5 + bit.x)) & 1) / 4.0;
  }
  return inked;
}

vec4 fxMain(vec2 uv) {
  // Cells of whole pixels make every copy of a character alike.
  float side = max(1.0, floor(u_size * fxDensity + 0.5));
  vec2 cells = fxSize * fxDensity / side;
  vec2 place = uv * cells;
  vec4 sum = vec4(0);
  for (int i = 0; i < 4; i++) sum += fxSource((floor(place) + 0.25 + 0.5 * _corner(i)) / cells);
  vec3 mean = fxStraight(sum);
  int glyph = _GLYPHS[int(min(7.0, fxLuma(mean) * 9.0 + 0.5))];

  // The characters carry the tone, so their ink is bright.
  vec3 ink = mix(mean / (0.25 + 0.65 * fxMax(mean)), u_color.rgb, u_color.a);
  vec4 color = fxSource(uv);
  vec4 paper = mix(fxPremultiply(u_background) * color.a, color, u_underlay);
  return mix(paper, vec4(ink, 1) * color.a, _inked(glyph, place, side));
}
