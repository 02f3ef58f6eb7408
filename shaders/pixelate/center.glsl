vec2 fxWarp(vec2 uv) {
  return fxMiddleOf(floor(fxBlockOrigin() + (fxBlockAt(uv, u_block) + 0.5) * u_block + 0.01));
}
