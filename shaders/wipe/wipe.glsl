vec4 fxColor(vec4 color, vec2 uv) {
  vec2 p = (uv - .5) * u_aspect;
  return color * smoothstep(0., u_soft, (u_shape < .5 ? dot(p, u_along) : -length(p)) - u_front);
}
