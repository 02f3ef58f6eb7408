// From a picture with a pixel for each block.
vec2 fxWarp(vec2 uv) {
  return fxMiddleOf(fxBlockAt(uv, u_block));
}
