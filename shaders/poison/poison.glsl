vec4 fxColor(vec4 color, vec2 uv) {
  return vec4(0.8 * color.rgb + vec3(0.08, 0.2, 0) * color.a, color.a);
}
