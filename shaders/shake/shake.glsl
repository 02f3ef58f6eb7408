vec2 fxWarp(vec2 uv) {
  return fxRotate((uv - 0.5) * fxSize - u_offset, -u_angle) / fxSize + 0.5;
}
