vec4 fxColor(vec4 color, vec2 uv) {
  return color * mix(1.0, u_value, fxAmount);
}
