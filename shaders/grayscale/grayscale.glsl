vec4 fxColor(vec4 color, vec2 uv) {
  return vec4(mix(color.rgb, vec3(fxLuma(color.rgb)), u_value * fxAmount), color.a);
}
