// The options of BLEND_MODE in blend-modes.ts, in order. The last one, `color`, is what remains.
const float FX_MULTIPLY = 0.0;
const float FX_SCREEN = 1.0;
const float FX_OVERLAY = 2.0;
const float FX_HARD_LIGHT = 3.0;
const float FX_DARKEN = 4.0;
const float FX_LIGHTEN = 5.0;
const float FX_DIFFERENCE = 6.0;
const float FX_ADD = 7.0;
const float FX_NORMAL = 8.0;

vec3 fxScreen(vec3 below, vec3 above) {
  return below + above - below * above;
}

vec3 fxHardLight(vec3 below, vec3 above) {
  return mix(2.0 * below * above, fxScreen(below, 2.0 * above - 1.0), step(0.5, above));
}

// The upper colour at the lower one's luminosity, drawn toward gray until it fits.
vec3 fxColorize(vec3 below, vec3 above) {
  float luma = fxLuminosity(below);
  vec3 hue = above - fxLuminosity(above);
  vec3 room = mix(vec3(luma), vec3(1.0 - luma), step(0.0, hue)) / max(abs(hue), 1e-4);
  return luma + hue * min(min(room.r, room.g), min(room.b, 1.0));
}

vec3 fxBlend(vec3 below, vec3 above, float mode) {
  if (mode == FX_MULTIPLY) return below * above;
  if (mode == FX_SCREEN) return fxScreen(below, above);
  if (mode == FX_OVERLAY) return fxHardLight(above, below);
  if (mode == FX_HARD_LIGHT) return fxHardLight(below, above);
  if (mode == FX_DARKEN) return min(below, above);
  if (mode == FX_LIGHTEN) return max(below, above);
  if (mode == FX_DIFFERENCE) return abs(below - above);
  if (mode == FX_ADD) return min(below + above, 1.0);
  if (mode == FX_NORMAL) return above;
  return fxColorize(below, above);
}
