vec4 fxColor(vec4 color, vec2 uv) {
  vec2 p = (uv - .5) * fxSize, way = vec2(sin(u_angle), -cos(u_angle));
  vec4 paint = _ramp(
    u_shape < 1. ? dot(p, way) / dot(fxSize, abs(way)) + .5 :
    u_shape < 2. ? length(uv - .5) * 1.4142 :
    fract((atan(p.x + 1e-6, -p.y) - u_angle) / 6.2832));
  return vec4(color.rgb * (1. - paint.a) + paint.rgb * color.a, color.a);
}
