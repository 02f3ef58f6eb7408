const float _COLOR = 0.0;
const float _MONO = 1.0;

// The angles from black at which printers lay cyan, magenta and yellow, against moiré.
const vec3 _SCREEN_ANGLES = radians(vec3(-30, 30, 45));

// The paper that shows through a screen of dots. They touch at half cover, and then the gaps become dots.
float _paper(float light, vec2 point, float angle) {
  float size = max(u_size, 1.0);
  float soft = 1.1 / (size * fxDensity);
  vec2 waves = cos(fxRotate(point, -angle) / size * FX_TURN);
  return clamp((light * (1.0 + soft) - smoothstep(-2.1, 2.1, waves.x + waves.y)) / soft, 0.0, 1.0);
}

// Black ink takes the darks, and three more screens the colour.
vec3 _fourInks(vec3 rgb, vec2 point) {
  float key = min(1.0, fxMax(rgb) * 1.4);
  vec3 inks = rgb / max(key, FX_TINY);
  for (int i = 0; i < 3; i++) inks[i] = _paper(inks[i], point, u_angle + _SCREEN_ANGLES[i]);
  return inks * _paper(key, point, u_angle);
}

vec3 _print(vec3 rgb, vec2 point) {
  float paper = _paper(fxLuma(rgb), point, u_angle);
  // In colour, one screen prints a deep shade of each pixel over a pale one.
  if (u_mode == _COLOR) return mix(rgb * (0.35 + 0.45 * rgb), rgb * (1.75 - 0.75 * rgb), paper);
  if (u_mode == _MONO) return vec3(paper);
  return _fourInks(rgb, point);
}

vec4 fxColor(vec4 color, vec2 uv) {
  return vec4(_print(fxStraight(color), (uv - 0.5) * fxSize), 1) * color.a;
}
