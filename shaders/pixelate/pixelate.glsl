vec2 fxWarp(vec2 uv) {
  vec2 pixels = round(fxSize * fxDensity), origin = floor(.5 * pixels);
  // Whole pixels throughout, and nudges off the ties, so that every GPU picks the same one.
  vec2 block = floor((floor(uv * pixels) + .51 - origin) / u_block);
  return (floor(origin + (block + .5) * u_block + .01) + .5) / pixels;
}
