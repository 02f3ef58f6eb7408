vec4 fxColor(vec4 color, vec2 uv) {
  // Two noises, one turned, hide the grid and the repeat of each. Each frame starts at a random place in them.
  vec2 p = uv * fxSize / max(u_size, .1);
  vec4 start = fxHash(vec2(u_tick), u_seed) * 255.;
  vec4 noise = fxNoise(p - .5 + start.xy, u_seed) - fxNoise(mat2(.6, .5, -.5, .6) * p + start.zw, u_seed);
  float luma = dot(color.rgb, vec3(.2126, .7152, .0722)) / max(color.a, 1e-5);
  return color + vec4(noise.a + .3 * noise.rgb, 0) * (.2 + 2. * luma * (1. - luma)) * u_strength * fxAmount * color.a;
}
