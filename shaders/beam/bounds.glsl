// The shape's left, top, right and bottom, as shares of the picture. Where none is found, the picture's.
vec4 fxMain(vec2 uv) {
  vec4 bounds = vec4(1, 1, 0, 0);
  for (float row = 0.0; row < u_lines; row++) {
    vec2 extent = fxSource(fxTableUv(row)).xy;
    if (extent.x >= extent.y) continue;
    bounds.xy = min(bounds.xy, vec2(extent.x, row / u_lines));
    bounds.zw = max(bounds.zw, vec2(extent.y, (row + 1.0) / u_lines));
  }
  return bounds.x < bounds.z ? bounds : vec4(0, 0, 1, 1);
}
