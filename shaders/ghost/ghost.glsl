vec4 fxMain(vec2 uv) {
  vec2 place = uv * u_aspect;
  float low = smoothstep(0.25, 1.0, uv.y);
  vec2 sway = 2.0 * fxNoise(vec2(place.x * 1.5, place.y * 4.0 + u_drift), u_seed).xy - 1.0;
  float bob = sin(u_drift * 0.75 * FX_PI);
  vec2 waver = vec2(sway.x * (0.1 + 0.9 * low), 0.3 * bob + 0.4 * sway.y * low);
  vec4 color = fxSource(uv + u_strength * fxAmount * waver / u_aspect);

  // Shadows stay deep enough to show on a white page, and thin out so that they glow on a black one.
  float luma = fxLuminosity(fxStraight(color));
  vec3 shadow = u_color.rgb * u_color.rgb * vec3(0.3, 0.25, 0.5);
  vec3 pale = min(mix(shadow, u_color.rgb, smoothstep(0.05, 0.75, luma)) + pow(luma, 3.0) * 0.6, 1.0);
  float wisps = fxFbm(vec2(place.x * 8.0 + 2.0 * sway.x, place.y * 2.0 + u_drift), u_seed).z;
  float body = u_opacity * min(0.7 + 0.45 * luma, 1.05) * smoothstep(0.0, 0.9, wisps + 0.7 - 1.05 * low * low);
  return mix(color, body * vec4(mix(color.rgb, pale * color.a, u_color.a), color.a), fxAmount);
}
