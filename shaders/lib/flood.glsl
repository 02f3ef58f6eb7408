// A round of jump flooding: of the contour points known here and a jump away, keeps the nearest.
vec4 _best = vec4(0);
float _least = 1e9;

void _try(vec2 uv, vec2 here) {
  vec4 known = fxSource(uv);
  vec2 to = fxUnpack(known) * u_box.zw - here;
  float far = known == vec4(0) ? 1e9 : dot(to, to);
  _best = far < _least ? known : _best;
  _least = min(_least, far);
}

// Written out, as software GL takes twice as long over a loop.
void _row(vec2 uv, vec2 here, vec2 jump) {
  _try(uv - jump, here);
  _try(uv, here);
  _try(uv + jump, here);
}

vec4 fxMain(vec2 uv) {
  vec2 here = uv * u_frame - u_box.xy;
  vec3 jump = vec3(u_jump / u_frame, 0);
  _row(uv - jump.zy, here, jump.xz);
  _row(uv, here, jump.xz);
  _row(uv + jump.zy, here, jump.xz);
  // The last round gives the signed distance instead.
  return u_reach > 0.0 ? fxPack(vec2(0.5 + 0.5 * sqrt(_least) / u_reach * sign(u_threshold - u_shape_at(uv).a))) : _best;
}
