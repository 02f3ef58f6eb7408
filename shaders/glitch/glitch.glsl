// Four numbers from 0 to 1 for a cell, new at every tick. Each layer has its own.
vec4 _dice(float cell, float layer) {
  return fxHash(vec2(cell, u_tick + 256.0 * layer), u_seed);
}

vec4 fxMain(vec2 uv) {
  // Thick slices, thin ones and blocks each take their own chances, which are better in a burst.
  float burst = 0.2 + 0.35 * fxHash(vec2(-1, u_tick / 2.0), u_seed).x;
  float slice = uv.y * u_slices + _dice(-2.0, 0.0).x;
  vec4 thick = _dice(slice, 0.0);
  vec4 thin = _dice(slice * 5.3, 1.0);
  vec4 block = _dice(floor(uv.x * 4.0 + thick.z) + floor(slice * 2.0) * 9.0, 2.0);

  float torn = step(thick.x, burst);
  float reach = u_strength * fxAmount;
  uv.x += reach * (torn * (thick.y - 0.5) + step(thin.x, burst * 0.3) * (thin.y - 0.5) * 0.5);
  vec2 split = vec2(-reach * (0.06 + 0.19 * torn * thick.w), 0);
  vec4 color = fxSplit(uv, split, u_bounds, fxIsPhoto(u_bounds));
  if (u_dark > 0.0) color += u_dark * fxFringes(uv, split, color.a);
  return mix(color, color.brga, step(block.x, burst * 0.12) * fxAmount);
}
