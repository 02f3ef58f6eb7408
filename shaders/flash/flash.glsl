vec4 fxColor(vec4 color, vec2 uv) {
  return vec4(mix(color.rgb, u_color.rgb * color.a, u_color.a * fxAmount), color.a);
}
