// Three layers of strokes. Each has its own angle, starts at a darker tone, and swells from there.
const vec3 _ANGLES = vec3(0, 1.45, 0.7);
const vec3 _TONES = vec3(0.12, 0.42, 0.62);

vec4 fxColor(vec4 color, vec2 uv) {
  float size = max(u_size, 1.0);
  float pixels = size * fxDensity;
  float darkness = 1.0 - fxLuma(fxStraight(color));
  vec2 place = uv * fxSize / size;
  vec4 wobble = 0.35 * fxNoise(place / 3.0, 0.0);

  float bare = 1.0 - smoothstep(0.78, 0.9, darkness);
  for (int i = 0; i < 3; i++) {
    vec2 across = fxRotate(vec2(1, 0), u_angle + _ANGLES[i]);
    float width = clamp((darkness - _TONES[i]) * 0.9, 0.0, 0.3) * pixels;
    float away = abs(fract(dot(place, across) + wobble[i]) - 0.5) * pixels;
    bare *= 1.0 - clamp(width * 0.5 + 0.5 - away, 0.0, min(width, 1.0));
  }
  vec3 paper = mix(color.rgb, u_background.rgb * color.a, u_background.a);
  return vec4(mix(paper, u_color.rgb * color.a, (1.0 - bare) * u_color.a), color.a);
}
