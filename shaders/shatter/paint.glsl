flat in mat3x2 _corners;
flat in vec3 _heights;
flat in float _crack;
flat in float _light;
flat in float _softness;
flat in float _opacity;

vec4 fxPaint(vec2 point, vec2 uv) {
  // How much each corner counts here, and so how far the nearest edge is, in drawn pixels.
  vec3 weights = 0.5 * vec3(-point.x - point.y, 1.0 + point);
  vec3 edges = weights * _heights;
  float inside = min(edges.x, min(edges.y, edges.z));

  // A soft edge lies outside the shard, and must not show its neighbour's pixels.
  weights = max(weights, 0.0);
  vec4 color = fxSource(_corners * weights / dot(weights, vec3(1)));
  // A face that turns toward the light gleams, and one that turns away darkens.
  color.rgb *= 1.0 + 0.35 * min(_light, 0.0);
  float edgeWidth = max(0.003 * u_side, 0.45) * fxDensity;
  float edge = u_crisp ? step(inside, 0.4) : clamp(edgeWidth + 0.5 - inside, 0.0, 1.0);
  float gleam = max(0.4 * _light, edge * _crack);
  color.rgb = mix(color.rgb, u_color.rgb * color.a, gleam * u_color.a);
  return color * fxCoverage(inside / _softness, u_crisp) * _opacity;
}
