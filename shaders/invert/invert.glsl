vec4 fxColor(vec4 color, vec2 uv) {
  return vec4(mix(color.rgb, color.a - color.rgb, u_value * fxAmount), color.a);
}
