vec4 fxColor(vec4 color, vec2 uv) {
  // Cells of whole pixels keep the pattern even at any density.
  ivec2 p = ivec2(floor(uv * fxSize * fxDensity / max(1., floor(u_size * fxDensity + .5))));
  // The 8 × 8 Bayer matrix: the bits of x ^ y and y, interleaved and reversed.
  int rank = 0;
  for (int bit = 0; bit < 3; bit++) rank = rank * 4 + ((p.x ^ p.y) >> bit & 1) * 2 + (p.y >> bit & 1);
  return vec4(floor(color.rgb / max(color.a, 1e-5) * (u_levels - 1.) + (float(rank) + .5) / 64.) / (u_levels - 1.), 1) * color.a;
}
