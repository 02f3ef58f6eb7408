vec4 fxMain(vec2 uv) {
  // Thick slices, thin ones and blocks each take their own chances, which are better in a burst.
  float burst = .2 + .35 * fxHash(vec2(-1, u_tick / 2.), u_seed).x, y = uv.y * u_slices + fxHash(vec2(-2, u_tick), u_seed).x;
  vec4 thick = fxHash(vec2(y, u_tick), u_seed), thin = fxHash(vec2(y * 5.3, u_tick + 256.), u_seed);
  vec4 block = fxHash(vec2(floor(uv.x * 4. + thick.z) + floor(y * 2.) * 9., u_tick + 512.), u_seed);
  float torn = step(thick.x, burst), reach = u_strength * fxAmount;
  uv.x += reach * (torn * (thick.y - .5) + step(thin.x, burst * .3) * (thin.y - .5) * .5);
  vec2 split = vec2(reach * (.06 + .19 * torn * thick.w), 0);
  vec4 r = fxSource(uv + split), g = fxSource(uv), b = fxSource(uv - split);
  vec4 color = vec4(r.r, g.g, b.b, max(r.a, max(g.a, b.a)));
  return mix(color, color.brga, step(block.x, burst * .12) * fxAmount);
}
