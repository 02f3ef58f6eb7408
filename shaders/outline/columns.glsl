// The second scan of a thin outline, along a pixel's column. It joins the points where the contour crosses each row,
// and at last the column itself, and measures to that line. It tells neither left from right nor up from down.

// The squared distance to the line from `last` to `point`, or to `point` alone where the last row had no crossing.
float _squaredToLine(vec2 last, vec2 point) {
  vec2 back = last - point;
  float along = clamp(-dot(point, back) / dot(back, back), 0.0, float(last.x < FX_SCAN_LIMIT));
  vec2 nearest = point + back * along;
  return dot(nearest, nearest);
}

// The picture's colour, the signed distance to its contour in lengths, and its cover.
void _measure(vec2 uv, out vec4 color, out float away, out float cover) {
  vec4 own = u_rows_at(uv);
  float side = fxSide(own.a, u_threshold);
  float level = side * u_threshold;
  float reach = side > 0.0 ? u_outward : u_inward;
  vec2 down = vec2(0, fxPixel().y);

  vec2 last = vec2(fxUnpackScan(own.r), 0);
  float lastAlpha = side * own.a;
  float squared = last.x * last.x;
  // Rows beyond the nearest point so far hold no nearer one.
  for (float y = 1.0; y <= reach && (y - 1.0) * (y - 1.0) < squared; y++) {
    vec4 above = u_rows_at(uv - y * down);
    vec4 below = u_rows_at(uv + y * down);
    vec2 row = above.r > below.r ? above.rg : below.rg;
    float alpha = max(side * above.a, side * below.a);

    bool crossed = alpha > level;
    vec2 point = crossed ? vec2(0, y - (alpha - level) / (alpha - lastAlpha)) : vec2(fxUnpackScan(row.x), y);
    // A hard edge keeps the square corners of its pixels.
    vec2 corner = point - vec2(0, crossed ? 0.0 : row.y);
    squared = min(squared, min(_squaredToLine(last, point), dot(corner, corner)));
    last = point;
    lastAlpha = alpha;
  }

  // This pass reads without `clear`, which is cheaper, so the rows must tell where the picture ends.
  color = fxSource(uv) * sign(own.a);
  away = side * sqrt(squared) / fxDensity;
  cover = own.b;
}
