// Lays `_COUNT` pictures over each other. Each has a matrix from this pass's pixels to its own, and
// a look: its opacity, and 1 if it is pixel art.
uniform mat3x2 u_place0, u_place1, u_place2, u_place3;

vec2 _locate(vec2 uv, mat3x2 place, vec2 look) {
  vec2 frame = fxSize * fxDensity;
  vec2 point = place * vec3(uv * frame, 1);
  // The allowance keeps a point on the border of two pixels from going either way by rounding.
  return mix(point, floor(point + 0.001) + 0.5, look.y) / frame;
}

vec4 _over(vec4 above, vec4 below) {
  return above + below * (1.0 - above.a);
}

vec4 fxMain(vec2 uv) {
  vec4 color = fxSource(_locate(uv, u_place0, u_look0)) * u_look0.x;
#if _COUNT > 1
  color = _over(u_picture1_at(_locate(uv, u_place1, u_look1)) * u_look1.x, color);
#endif
#if _COUNT > 2
  color = _over(u_picture2_at(_locate(uv, u_place2, u_look2)) * u_look2.x, color);
#endif
#if _COUNT > 3
  color = _over(u_picture3_at(_locate(uv, u_place3, u_look3)) * u_look3.x, color);
#endif
  return color;
}
