vec4 fxColor(vec4 color, vec2 uv) {
  return vec4(mix(vec3(0.5 * color.a), color.rgb, mix(1.0, u_value, fxAmount)), color.a);
}
