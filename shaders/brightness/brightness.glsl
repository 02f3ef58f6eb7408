vec4 fxColor(vec4 color, vec2 uv) {
  return vec4(color.rgb * mix(1.0, u_value, fxAmount), color.a);
}
