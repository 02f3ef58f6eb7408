// It follows noise.glsl or map.glsl, either of which defines `_level`: low levels go first.
vec4 fxColor(vec4 color, vec2 uv) {
  float left = _level(uv) - u_front;
  float depth = left / max(u_edge, FX_TINY);

  // From the edge inward: pale heat, the colour, then scorched paint.
  vec3 heat = pow(clamp(1.0 - 1.6 * depth, 0.0, 1.0), 2.0) * (0.3 + 0.2 * u_color.rgb);
  vec3 ember = min(u_color.rgb * (1.0 + clamp(0.5 - depth, 0.0, 0.5)) + heat, 1.0);
  vec3 scorched = color.rgb * mix(0.2, 1.0, smoothstep(0.8, 2.0, depth));
  vec3 burnt = mix(ember * color.a, scorched, smoothstep(0.55, 1.05, depth));
  return vec4(mix(color.rgb, burnt, u_color.a), color.a) * clamp(left / u_soft + 1.0, 0.0, 1.0);
}
