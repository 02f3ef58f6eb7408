flat in float _opacity;
flat in float _nearness;
flat in float _streak;

// Over a photo, snow falls right up to the frame's edge. Around a cut-out it fades before that, so
// that no box shows.
float _window(vec2 uv) {
  vec2 room = min(uv, 1.0 - uv) * fxSize;
  float inside = min(room.x, room.y);
  if (inside < 0.0) return 0.0;
  float fade = smoothstep(0.0, 0.14 * min(fxSize.x, fxSize.y), inside - 0.5 / fxDensity);
  return max(fxSource(uv).a, fade);
}

vec4 fxPaint(vec2 point, vec2 uv) {
  // In the flake's radii, from the line that it sweeps.
  vec2 place = point * (vec2(_streak, 0) + 1.5);
  float away = length(vec2(max(abs(place.x) - _streak, 0.0), place.y));
  float pixel = 1.5 * fxFootprint.y;
  float softness = max(pixel, 0.55);
  float flake = fxCoverage((0.9 - away) / softness, u_crisp);
  // A streak fades toward its tail.
  float tail = mix(1.0, 0.5 + 0.5 * point.x, min(_streak / 3.0, 1.0));

  // A cold shadow, and the blue of distance, keep white flakes in sight on a white page.
  float shadow = u_crisp ? 0.0 : 0.7 * (1.0 - smoothstep(0.6, 1.5, away));
  vec3 cold = u_color.rgb * vec3(0.5, 0.62, 0.85);
  vec3 body = mix(cold, u_color.rgb, mix(u_crisp ? 0.45 : 0.65, 1.0, _nearness));
  vec4 color = mix(vec4(cold, 1) * shadow, vec4(body, 1), flake);
  return color * tail * _opacity * _window(uv);
}
