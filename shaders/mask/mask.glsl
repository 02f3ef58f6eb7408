const float _LUMINANCE = 1.0;

vec4 fxColor(vec4 color, vec2 uv) {
  vec4 mask = u_image_at(uv);
  float shown = u_mode == _LUMINANCE ? fxLuma(mask.rgb) : mask.a;
  return color * (u_invert ? 1.0 - shown : shown);
}
