const float _RADIAL = 1.0;
const float _AUTO = 0.0;
const float _CLAMP = 2.0;

vec4 fxMain(vec2 uv) {
  // Radially, the split grows from nothing at the centre to its width at the frame's sides.
  vec2 direction = u_shape == _RADIAL ? clamp(uv * 2.0 - 1.0, -1.0, 1.0) : vec2(1, 0);
  vec2 offset = fxRotate(direction, u_angle) * u_width * fxAmount / fxSize;
  bool solid = u_edge == _CLAMP || (u_edge == _AUTO && fxIsPhoto(u_bounds));
  vec4 color = fxSplit(uv, offset, u_bounds, solid);
  if (u_dark > 0.0) color += u_dark * fxFringes(uv, offset, color.a);
  return color;
}
