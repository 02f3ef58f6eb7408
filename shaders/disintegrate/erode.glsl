// What has not left yet.
vec4 fxColor(vec4 color, vec2 uv) {
  // A pixel's centre often lies on a grain's edge. The nudge keeps rounding from choosing the side.
  float chance = fxHash(uv * fxSize / u_grain + 0.001, u_seed).x;
  return u_progress < fxDeparture(uv, u_plane, u_side, chance, u_seed) ? color : vec4(0);
}
