// The signed distance to the contour in lengths, and the shape's cover, from a distance field.
void _measure(vec2 uv, out float away, out float cover) {
  away = fxDistance(u_field_at(uv)) * u_reach;
  cover = u_cover_at(uv).a;
}
