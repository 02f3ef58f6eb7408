// The first scan of a thin outline, along a pixel's row. Red is the distance to the contour, green how far the corners
// of a hard edge there reach up and down, blue the shape's cover, and alpha the pixel's own.
vec4 fxMain(vec2 uv) {
  float alpha = fxSource(uv).a;
  float side = fxSide(alpha, u_threshold);
  float level = side * u_threshold;
  float reach = side > 0.0 ? u_outward : u_inward;
  vec2 across = vec2(fxPixel().x, 0);

  float x = 0.0;
  float before = 0.0;
  float after = side * alpha;
  while (x < reach && after < level) {
    x++;
    before = after;
    after = max(side * fxSource(uv - x * across).a, side * fxSource(uv + x * across).a);
  }

  float jump = after - before;
  float overshoot = (after - level) / jump;
  vec2 found = vec2(fxPackScan(x - overshoot), overshoot * smoothstep(0.88, 1.0, jump));
  return vec4(after < level ? vec2(0) : found, fxCover(uv, alpha, u_threshold), alpha);
}
