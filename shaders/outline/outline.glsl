// It follows field.glsl or columns.glsl, either of which defines `_measure`.

// How much of this pixel a band of that width covers.
float _band(float away, float width) {
  // Pixel art gets all or nothing: at width 1, the four pixels beside each one, and from 1.5 the corners too.
  if (u_crisp) return step(max(away, 0.0), width - 0.4);
  return clamp((width - away) * fxDensity + 0.5, 0.0, min(2.0 * width * fxDensity, 1.0));
}

vec4 fxMain(vec2 uv) {
  vec4 color;
  float away;
  float cover;
  _measure(uv, color, away, cover);

  vec4 ink = vec4(u_color.rgb, 1);
  color = mix(color, ink * color.a, u_color.a * _band(-away, u_inner));
  return color + ink * u_color.a * _band(away, u_outer) * (1.0 - cover);
}
