vec4 fxMain(vec2 uv) {
  // Now and then a band of rows slips sideways.
  vec4 signal = fxNoise(vec2(u_drift * 3., floor(uv.y * 22.)), u_seed);
  float slip = smoothstep(.8, 1., signal.x) * (2. * signal.y - 1.);
  vec2 at = uv + vec2(slip * u_strength * fxAmount * min(fxSize.x, fxSize.y) / fxSize.x, 0);
  vec4 color = fxSource(at);

  vec4 weights = vec4(.3, .59, .11, .7);
  vec2 d = 1. / fxSize;
  float contour = abs(dot(fxSource(at + d) - color, weights)) + abs(dot(fxSource(at - d) - color, weights));
  float luma = dot(color.rgb, weights.rgb) / max(color.a, 1e-4);
  float lines = .5 + .5 * cos(6.2831853 * (uv.y * fxSize.y / u_size + u_drift));
  float beam = pow(abs(cos(3.1415927 * (uv.y * .5 + u_drift * .375))), 80.);
  float light = .3 + .85 * luma + u_rim * min(contour, .6) + .35 * beam + .3 * abs(slip);
  vec3 lit = min(u_color.rgb * light + .9 * pow(max(light - .75, 0.), 1.5), 1.);
  float body = min(.6 + .4 * light, 1.) * (.68 + .32 * lines) * (.92 + .08 * fxNoise(vec2(u_drift * 5., 0), u_seed).z);
  return mix(color, body * vec4(mix(color.rgb, lit * color.a, u_color.a), color.a), fxAmount);
}
