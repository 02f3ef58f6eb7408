flat in float _age;
flat in float _opacity;
flat in mat3x2 _toNoise;

vec4 fxPaint(vec2 point, vec2 uv) {
  vec2 place = _toNoise * vec3(point, 1);
  vec4 billows = fxNoise(place, u_seed);
  // The large billows push the small ones about, which draws them out into wisps.
  float wisps = fxNoise(2.3 * place + 1.6 * billows.yz + _age, u_seed).x;
  float lumps = 0.6 * billows.x + 0.4 * wisps;

  // Noise eats into a disc, and more so with age.
  float body = 1.0 - dot(point, point) - (1.0 - lumps) * mix(0.6, 1.0, _age);
  // It is lit from above.
  float light = -0.3 * point.y + 0.5 * (lumps - 0.5);
  if (u_crisp) {
    float kept = float(body > 0.75 - 0.7 * _opacity);
    return vec4(u_color.rgb + (light > 0.0 ? 0.12 : -0.08), 1) * kept * min(1.6 * _opacity, 0.9);
  }
  return vec4(u_color.rgb + 0.45 * light, 1) * 0.6 * smoothstep(0.0, 0.7, body) * _opacity;
}
