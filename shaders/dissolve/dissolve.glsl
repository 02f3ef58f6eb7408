vec4 fxColor(vec4 color, vec2 uv) {
  // The offset picks a stretch of noise that is even around the middle at seed 0.
  float left = fxFbm((uv - .5) * u_scale + 5., u_seed).x - u_front, depth = left / max(u_edge, 1e-5);
  // From the edge inward: pale heat, the colour, then scorched paint.
  vec3 burnt = color.rgb * mix(.2, 1., smoothstep(.8, 2., depth));
  vec3 ember = u_color.rgb * (1. + clamp(.5 - depth, 0., .5)) + pow(clamp(1. - 1.6 * depth, 0., 1.), 2.) * (.3 + .2 * u_color.rgb);
  burnt = mix(min(ember, 1.) * color.a, burnt, smoothstep(.55, 1.05, depth));
  return vec4(mix(color.rgb, burnt, u_color.a), color.a) * clamp(left / u_soft + 1., 0., 1.);
}
