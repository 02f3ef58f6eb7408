// The first scan of a thin outline, along a pixel's row. Red is the distance to the contour, green how hard the
// edge is there, blue the shape's cover, and alpha the pixel's own.
vec4 fxMain(vec2 uv) {
  float alpha = fxSource(uv).a;
  bool inside = alpha > u_threshold;
  float level = fxFacing(u_threshold, inside);
  float reach = inside ? u_inward : u_outward;

  float x = 0.0;
  float before = 0.0;
  float after = fxFacing(alpha, inside);
  while (x < reach && after < level) {
    x++;
    vec2 offset = vec2(x, 0) * fxPixel();
    before = after;
    after = max(fxFacing(fxSource(uv - offset).a, inside), fxFacing(fxSource(uv + offset).a, inside));
  }

  float jump = after - before;
  vec2 found = vec2(fxPackScan(x - (after - level) / jump), smoothstep(0.88, 1.0, jump));
  return vec4(after < level ? vec2(0) : found, fxCover(uv, alpha, u_threshold), alpha);
}
