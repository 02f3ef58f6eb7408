vec4 fxColor(vec4 color, vec2 uv) {
  return _ramp(dot(color.rgb, vec3(.2126, .7152, .0722)) / max(color.a, 1e-5)) * color.a;
}
