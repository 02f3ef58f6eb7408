vec4 fxColor(vec4 color, vec2 uv) {
  vec2 point = (uv - 0.5) * u_aspect;
  float place = u_circle ? -length(point) : dot(point, u_along);
  return color * smoothstep(0.0, u_soft, place - u_front);
}
