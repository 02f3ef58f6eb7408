flat in float _heat;
flat in float _opacity;

vec4 fxPaint(vec2 point, vec2 uv) {
  float near = max(1.0 - length(point), 0.0);
  // The spark tapers toward its tail.
  float radius = length(point * vec2(1.25, 2.6 - 1.4 * point.x));
  float core = u_crisp ? step(length(point), 0.45) : 1.0 - smoothstep(0.35, 1.0, radius);
  float glow = u_crisp ? 0.0 : 0.7 * near * near;

  // Heat drives each channel toward white at the pace that the colour gives it.
  float heat = _heat * _heat * core * core;
  vec3 hot = u_color.rgb + heat * (1.1 * u_color.rgb + 0.6 * heat);
  return vec4(min(hot, 1.0), 1) * mix(glow, 1.0, core) * _opacity;
}
