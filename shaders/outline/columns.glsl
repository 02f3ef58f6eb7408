// The second scan of a thin outline, along a pixel's column. It joins the points where the contour crosses each row,
// and at last the column itself, and measures to that line. Left and right are not told apart.

// Whether the pixel is inside the shape, the threshold as seen from there, and the least squared distance so far.
bool _inside;
float _level;
float _squared;

void _reach(vec2 point) {
  _squared = min(_squared, dot(point, point));
}

// Moves on by a row. `last` is the distance along the row before it, and that row's alpha as faced.
void _follow(vec4 row, float y, inout vec2 last) {
  float alpha = fxFacing(row.a, _inside);
  bool crossed = alpha > _level;
  vec2 point = crossed ? vec2(0, y - (alpha - _level) / (alpha - last.y)) : vec2(fxUnpackScan(row.r), y);

  vec2 back = vec2(last.x, y - 1.0) - point;
  float along = last.x < FX_SCAN_LIMIT ? -dot(point, back) / dot(back, back) : 0.0;
  _reach(point + back * clamp(along, 0.0, 1.0));
  // A hard edge keeps the square corners of its pixels.
  if (!crossed) _reach(point - vec2(0, row.g * (1.0 - _level)));
  last = vec2(point.x, alpha);
}

// The signed distance to the contour in lengths, and the shape's cover.
void _measure(vec2 uv, out float away, out float cover) {
  vec4 own = u_rows_at(uv);
  _inside = own.a > u_threshold;
  _level = fxFacing(u_threshold, _inside);
  vec2 above = vec2(fxUnpackScan(own.r), fxFacing(own.a, _inside));
  vec2 below = above;
  _squared = above.x * above.x;

  // Rows beyond the nearest point so far hold no nearer one.
  float reach = _inside ? u_inward : u_outward;
  for (float done = 0.0; done < reach && done * done < _squared; done++) {
    float y = done + 1.0;
    vec2 offset = vec2(0, y) * fxPixel();
    _follow(u_rows_at(uv - offset), y, above);
    _follow(u_rows_at(uv + offset), y, below);
  }
  away = sqrt(_squared) / (_inside ? -fxDensity : fxDensity);
  cover = own.b;
}
