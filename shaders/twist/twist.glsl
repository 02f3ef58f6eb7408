vec2 fxWarp(vec2 uv) {
  vec2 offset = (uv - vec2(u_x, u_y)) * u_aspect;
  float angle = u_angle * fxAmount * (1.0 - smoothstep(0.0, u_radius, length(offset)));
  return uv + (fxRotate(offset, -angle) - offset) / u_aspect;
}
