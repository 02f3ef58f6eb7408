vec4 fxColor(vec4 color, vec2 uv) {
  // Two noises, one turned, hide the grid and the repeat of each. Each frame starts at a random place in them.
  vec2 place = uv * fxSize / max(u_size, 0.1);
  vec2 turned = mat2(0.6, 0.5, -0.5, 0.6) * place;
  vec4 start = fxHash(vec2(u_tick), u_seed) * 255.0;
  vec4 noise = fxNoise(place - 0.5 + start.xy, u_seed) - fxNoise(turned + start.zw, u_seed);

  float luma = fxLuma(fxStraight(color));
  float strength = (0.2 + 2.0 * luma * (1.0 - luma)) * u_strength * fxAmount;
  return color + vec4(noise.a + 0.3 * noise.rgb, 0) * strength * color.a;
}
