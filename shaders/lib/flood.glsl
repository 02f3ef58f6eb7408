// A round of jump flooding: of the contour points known here and a jump away, keeps the nearest.
const float _FAR = 1e9;

vec4 _nearest = vec4(0);
float _nearestSquared = _FAR;

void _consider(vec2 uv, vec2 here) {
  vec4 point = fxSource(uv);
  vec2 offset = fxUnpack(point) * u_box.zw - here;
  float squared = point == vec4(0) ? _FAR : dot(offset, offset);
  _nearest = squared < _nearestSquared ? point : _nearest;
  _nearestSquared = min(_nearestSquared, squared);
}

// Written out, as software GL takes twice as long over a loop.
void _considerRow(vec2 uv, vec2 here) {
  vec2 across = vec2(u_jump / u_frame.x, 0);
  _consider(uv - across, here);
  _consider(uv, here);
  _consider(uv + across, here);
}

vec4 fxMain(vec2 uv) {
  vec2 here = uv * u_frame - u_box.xy;
  vec2 down = vec2(0, u_jump / u_frame.y);
  _considerRow(uv - down, here);
  _considerRow(uv, here);
  _considerRow(uv + down, here);
  if (u_reach == 0.0) return _nearest;

  // The last round, which is given the reach, gives the signed distance instead.
  float side = sign(u_threshold - u_shape_at(uv).a);
  return fxPack(vec2(0.5 + 0.5 * sqrt(_nearestSquared) / u_reach * side));
}
