vec4 fxMain(vec2 uv) {
  vec4 color = fxSource(uv);
  vec2 p = (uv - vec2(u_x, u_y)) * fxSize;
  // Noise around a circle parts the light into shafts, and drifts. They merge at the source, where they would be too fine to draw.
  vec2 around = p / max(length(p), 0.001);
  float shafts = 0.6 * fxNoise(5.0 * around + u_phase, 0.0).x + 0.4 * fxNoise(14.0 * around - u_phase, 0.0).y;
  shafts = mix(0.4, smoothstep(0.3, 0.8, shafts), smoothstep(0.0, 12.0, length(p)));
  vec3 light = 1.0 - exp(-u_rays_at(uv).rgb * u_color.rgb * u_color.a * u_strength * fxAmount * (0.25 + 2.0 * shafts) * (1.0 - 0.5 * color.a));
  // Screened on, and as opaque as it is bright.
  return color + vec4(light, max(light.r, max(light.g, light.b))) * (1.0 - color);
}
