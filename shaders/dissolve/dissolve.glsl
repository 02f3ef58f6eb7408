vec4 fxColor(vec4 color, vec2 uv) {
  // The noise is bell-shaped. This curve evens it out, so that the area goes at a steady pace.
  float level = .5 + .5 * tanh(6. * fxFbm(uv * u_scale, u_seed).x - 3.);
  float left = level - u_front, depth = left / max(u_width, 1e-5);
  // From the edge inward: white heat, the colour, then scorched paint.
  vec3 burnt = color.rgb * mix(.25, 1., smoothstep(.8, 2., depth));
  vec3 ember = u_color.rgb * (1. + 1.2 * max(.7 - depth, 0.)) + .9 * pow(max(1. - 1.6 * depth, 0.), 2.) * (.4 + u_color.rgb);
  burnt = mix(min(ember, 1.) * color.a, burnt, smoothstep(.55, 1., depth));
  return vec4(mix(color.rgb, burnt, u_color.a), color.a) * clamp(left / u_soft, 0., 1.);
}
