// The options of `mode`, in order. `color` is what remains.
const float _MULTIPLY = 0.0;
const float _SCREEN = 1.0;
const float _OVERLAY = 2.0;
const float _HARD_LIGHT = 3.0;
const float _DARKEN = 4.0;
const float _LIGHTEN = 5.0;
const float _DIFFERENCE = 6.0;
const float _ADD = 7.0;
const float _NORMAL = 8.0;
const float _AUTO = 10.0;

vec3 _screen(vec3 below, vec3 above) {
  return below + above - below * above;
}

vec3 _hardLight(vec3 below, vec3 above) {
  return mix(2.0 * below * above, _screen(below, 2.0 * above - 1.0), step(0.5, above));
}

// The tint at the picture's luminosity, drawn toward gray until it fits.
vec3 _colorize(vec3 below, vec3 above) {
  float luma = fxLuminosity(below);
  vec3 hue = above - fxLuminosity(above);
  vec3 room = mix(vec3(luma), vec3(1.0 - luma), step(0.0, hue)) / max(abs(hue), 1e-4);
  return luma + hue * min(min(room.r, room.g), min(room.b, 1.0));
}

vec3 _blend(vec3 below, vec3 above) {
  if (u_mode == _AUTO) return mix(below, vec3(1), u_dark) * above;
  if (u_mode == _MULTIPLY) return below * above;
  if (u_mode == _SCREEN) return _screen(below, above);
  if (u_mode == _OVERLAY) return _hardLight(above, below);
  if (u_mode == _HARD_LIGHT) return _hardLight(below, above);
  if (u_mode == _DARKEN) return min(below, above);
  if (u_mode == _LIGHTEN) return max(below, above);
  if (u_mode == _DIFFERENCE) return abs(below - above);
  if (u_mode == _ADD) return min(below + above, 1.0);
  if (u_mode == _NORMAL) return above;
  return _colorize(below, above);
}

vec4 fxColor(vec4 color, vec2 uv) {
  vec3 rgb = fxStraight(color);
  return vec4(mix(rgb, _blend(rgb, u_color.rgb), u_color.a * fxAmount), 1) * color.a;
}
