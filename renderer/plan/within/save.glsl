vec4 fxColor(vec4 color, vec2 uv) {
  fxSaved = color;
  return color;
}
