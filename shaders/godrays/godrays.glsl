// Waves around the source part the light into shafts, and drift against each other.
float _shafts(vec2 offset) {
  float angle = atan(offset.y, offset.x + 0.001);
  vec4 waves = sin(angle * vec4(7, 17, 28, 53) + u_phase * vec4(1, -2, 3, -4));
  float shafts = smoothstep(-0.4, 0.7, dot(waves, vec4(0.3, 0.3, 0.25, 0.15)));
  // They merge at the source, where they would be too fine to draw.
  return mix(0.4, shafts, min(length(offset) / 16.0, 1.0));
}

vec4 fxMain(vec2 uv) {
  vec4 color = fxSource(uv);
  float shafts = _shafts((uv - vec2(u_x, u_y)) * fxSize);
  float gain = u_color.a * u_strength * fxAmount * (0.3 + 2.2 * shafts) * (1.0 - 0.5 * color.a);
  vec3 light = 1.0 - exp(-gain * u_color.rgb * u_rays_at(uv).rgb);
  // Screened on, and as opaque as it is bright.
  return color + vec4(light, fxMax(light)) * (1.0 - color);
}
