// The picture's colour, the signed distance to its contour in lengths, and its cover, from a distance field.
void _measure(vec2 uv, out vec4 color, out float away, out float cover) {
  color = fxSource(uv);
  away = fxDistance(u_field_at(uv)) * u_reach;
  cover = u_cover_at(uv).a;
}
