// A cell's place in the 8 × 8 Bayer matrix, from 0 to 1: the bits of x ^ y and y, interleaved and reversed.
float _bayer(ivec2 cell) {
  int rank = 0;
  for (int bit = 0; bit < 3; bit++) {
    rank = rank * 4 + (((cell.x ^ cell.y) >> bit) & 1) * 2 + ((cell.y >> bit) & 1);
  }
  return (float(rank) + 0.5) / 64.0;
}

vec4 fxColor(vec4 color, vec2 uv) {
  // Cells of whole pixels keep the pattern even at any density.
  float side = max(1.0, floor(u_size * fxDensity + 0.5));
  ivec2 cell = ivec2(floor(uv * fxSize * fxDensity / side));
  float steps = u_levels - 1.0;
  return vec4(floor(fxStraight(color) * steps + _bayer(cell)) / steps, 1) * color.a;
}
