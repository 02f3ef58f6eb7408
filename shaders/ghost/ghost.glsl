vec4 fxMain(vec2 uv) {
  vec2 p = uv * u_aspect;
  float low = smoothstep(.25, 1., uv.y);
  vec2 sway = 2. * fxNoise(vec2(p.x * 1.5, p.y * 4. + u_drift), u_seed).xy - 1.;
  float bob = sin(u_drift * 2.3561945);
  vec4 color = fxSource(uv + u_strength * fxAmount * vec2(sway.x * (.1 + .9 * low), .3 * bob + .4 * sway.y * low) / u_aspect);

  float luma = dot(color.rgb, vec3(.3, .59, .11)) / max(color.a, 1e-4);
  float wisps = fxFbm(vec2(p.x * 8. + 2. * sway.x, p.y * 2. + u_drift), u_seed).z;
  // Shadows stay deep enough to show on a white page, and thin out so that they glow on a black one.
  vec3 pale = mix(u_color.rgb * u_color.rgb * vec3(.3, .25, .5), u_color.rgb, smoothstep(.05, .75, luma)) + pow(luma, 3.) * .6;
  float body = u_opacity * min(.7 + .45 * luma, 1.05) * smoothstep(0., .9, wisps + .7 - 1.05 * low * low);
  return mix(color, body * vec4(mix(color.rgb, min(pale, 1.) * color.a, u_color.a), color.a), fxAmount);
}
