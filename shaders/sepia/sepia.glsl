vec4 fxColor(vec4 color, vec2 uv) {
  vec3 brown = color.rgb * mat3(0.393, 0.769, 0.189, 0.349, 0.686, 0.168, 0.272, 0.534, 0.131);
  return vec4(mix(color.rgb, brown, u_value * fxAmount), color.a);
}
