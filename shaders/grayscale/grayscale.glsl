vec4 fxColor(vec4 color, vec2 uv) {
  return vec4(mix(color.rgb, vec3(dot(color.rgb, vec3(0.2126, 0.7152, 0.0722))), u_value * fxAmount), color.a);
}
