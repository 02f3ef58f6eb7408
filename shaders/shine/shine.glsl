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
  return vec4(color.rgb + gleam * (0.7 * color.a - 0.3 * color.rgb + 0.3 * color.g), color.a);
}
