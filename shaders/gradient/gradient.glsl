const float _LINEAR = 0.0;
const float _RADIAL = 1.0;

const float _COLORIZE = 0.0;
const float _NORMAL = 1.0;

// How far along the gradient a pixel is, as in CSS.
float _place(vec2 uv) {
  vec2 point = (uv - 0.5) * fxSize;
  vec2 along = fxRotate(vec2(0, -1), u_angle);
  if (u_shape == _LINEAR) return dot(point, along) / dot(fxSize, abs(along)) + 0.5;
  if (u_shape == _RADIAL) return length(uv - 0.5) * sqrt(2.0);
  return fract((atan(point.x + 1e-6, -point.y) - u_angle) / FX_TURN);
}

// The text's own tone takes the paint. What is darker or lighter, such as an outline, stays so.
vec3 _colorizeText(vec4 color, vec4 paint) {
  float offset = fxLuma(color.rgb) - u_tone * color.a;
  float black = max(-offset, 0.0) / max(u_tone, 0.25);
  float white = max(offset, 0.0) / max(1.0 - u_tone, 0.25);
  return paint.rgb * (color.a - black - white) + paint.a * white;
}

vec3 _blend(vec4 color, vec4 paint) {
  if (u_mode == _NORMAL) return paint.rgb * color.a;
  if (u_mode != _COLORIZE) return paint.rgb * color.rgb;
  if (u_text) return _colorizeText(color, paint);
  // This keeps the shading: the paint shows in the middle tones, between black and white.
  float luma = fxLuma(color.rgb);
  float white = max(0.0, 4.0 * luma - 3.0 * color.a);
  return paint.rgb * (min(color.a, 1.6 * luma) - white) + paint.a * white;
}

vec4 fxColor(vec4 color, vec2 uv) {
  vec4 paint = _ramp(_place(uv));
  return vec4(color.rgb * (1.0 - paint.a) + _blend(color, paint), color.a);
}
