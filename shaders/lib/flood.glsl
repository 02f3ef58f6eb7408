// A round of jump flooding: of the contour points known here and a jump away, keeps the nearest.
vec4 fxMain(vec2 uv) {
  vec2 here = uv * u_frame - u_box.xy;
  vec4 best = vec4(0);
  float least = 1e9;
  for (int i = 0; i < 9; i++) {
    vec4 known = fxSource(uv + vec2(i % 3 - 1, i / 3 - 1) * u_jump / u_frame);
    float far = distance(here, fxUnpack(known) * u_box.zw);
    if (known != vec4(0) && far < least) {
      least = far;
      best = known;
    }
  }
  // The last round gives the signed distance instead.
  if (u_reach > 0.0) best = fxPack(vec2(0.5 + 0.5 * least / u_reach * sign(u_threshold - u_shape_at(uv).a)));
  return best;
}
