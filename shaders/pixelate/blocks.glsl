// Blocks are counted from the centre of the frame. Whole pixels throughout, and nudges off the ties, make every
// GPU pick the same ones.
vec2 fxFramePixels() {
  return round(fxSize * fxDensity);
}

vec2 fxBlockOrigin() {
  return floor(0.5 * fxFramePixels());
}

// The block that holds a place, for blocks of `size` drawn pixels.
vec2 fxBlockAt(vec2 uv, float size) {
  return floor((floor(uv * fxFramePixels()) + 0.51 - fxBlockOrigin()) / size);
}

vec2 fxFirstPixelOf(vec2 block, float size) {
  return ceil(fxBlockOrigin() + block * size - 0.51);
}

// The middle of a drawn pixel, in uv.
vec2 fxMiddleOf(vec2 pixel) {
  return (pixel + 0.5) / fxFramePixels();
}
