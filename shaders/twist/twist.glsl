vec2 fxWarp(vec2 uv) {
  vec2 p = (uv - vec2(u_x, u_y)) * u_aspect;
  float turn = u_angle * fxAmount * (1. - smoothstep(0., u_radius, length(p)));
  return uv + (p * (cos(turn) - 1.) + vec2(p.y, -p.x) * sin(turn)) / u_aspect;
}
