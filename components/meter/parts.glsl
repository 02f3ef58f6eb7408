// The full part over the trail, and that over the empty part. The source is the full part.

// How far along the meter a point lies, and how much of that one pixel covers.
vec2 _place(vec2 uv) {
  vec2 offset = uv - 0.5;
  if (u_toward != vec2(0)) return vec2(dot(offset, u_toward) + 0.5, 1e-6);
  const float turn = 6.2831853;
  float pixel = u_hard ? 1e-6 : 1.0 / (turn * max(length(offset * fxSize), 1.0));
  // The middle pixel of an odd size has no angle.
  return vec2(fract(atan(offset.x, 1e-7 - offset.y) / turn), pixel);
}

// An overhang at either end belongs to the part there.
float _before(vec2 place, float edge) {
  if (edge <= 0.0 || edge >= 1.0) return step(1.0, edge);
  return clamp((edge - place.x) / place.y + 0.5, 0.0, 1.0);
}

vec4 fxMain(vec2 uv) {
  vec2 place = _place(uv);
  vec4 full = fxSource(uv) * _before(place, u_fullEnd);
  vec4 trail = u_trail_at(uv) * _before(place, u_trailEnd);
  vec4 empty = u_hasEmpty ? u_empty_at(uv) : vec4(0);
  vec4 rest = (trail + empty * (1.0 - trail.a)) * (1.0 - _before(place, u_restStart));
  // Parts that are cut meet at an edge. One that is resized lies over the rest with its end cap.
  return full + rest * (u_resized ? 1.0 - full.a : 1.0);
}
