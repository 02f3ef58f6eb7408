// A little darker than luminance, on purpose: it reads as disabled.
vec4 fxColor(vec4 color, vec2 uv) {
  return vec4(vec3(0.3 * (color.r + color.g + color.b)), color.a);
}
