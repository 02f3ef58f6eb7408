vec2 fxWarp(vec2 uv) {
  vec2 p = (uv - .5) * fxSize - u_offset;
  return (p * cos(u_angle) + vec2(p.y, -p.x) * sin(u_angle)) / fxSize + .5;
}
