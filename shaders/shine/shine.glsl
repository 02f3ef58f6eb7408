const vec3 _GOLD = vec3(1, 0.75, 0.2);

float _whiteness(vec3 rgb) {
  return smoothstep(0.7, 0.95, min(rgb.r, min(rgb.g, rgb.b)));
}

// 1 within `inner` of the middle, and 0 beyond `outer`.
float _bar(float offset, float inner, float outer) {
  return 1.0 - smoothstep(inner, outer, abs(offset));
}

vec4 fxColor(vec4 color, vec2 uv) {
  float offset = (dot((uv - 0.5) * u_aspect, u_along) - u_at) / u_width;
  // A broad bar and a thin one behind it, in a soft sheen.
  float light = 0.5 * _bar(offset - 0.12, 0.2, 0.3) + 0.45 * _bar(offset + 0.38, 0.03, 0.1)
    + 0.3 * _bar(offset, 0.0, 1.0);
  vec3 gleam = light * u_color.a * fxAmount * u_color.rgb;
  // Bright paint catches more of it than dark lines do, so the drawing shows through.
  vec3 lit = color.rgb + gleam * (0.7 * color.a - 0.3 * color.rgb + 0.3 * color.g);
  if (!u_text) return vec4(lit, color.a);
  // White text cannot get brighter, so it takes the highlight's colour, or gold in place of white.
  vec3 glint = mix(u_color.rgb, _GOLD, _whiteness(u_color.rgb)) * color.a;
  float share = min(light, 1.0) * u_color.a * fxAmount * _whiteness(fxStraight(color));
  return vec4(mix(min(lit, color.a), glint, share), color.a);
}
