// A pixel beside the contour, where alpha passes the threshold, gets the nearest point of it. The others get 0.
vec4 fxMain(vec2 uv) {
  float alpha = fxSource(uv).a;
  // How much of the way to the threshold alpha goes in one pixel, along each axis.
  vec2 slope = vec2(0), corner = slope;
  for (int i = 0; i < 9; i++) {
    vec2 to = vec2(i % 3 - 1, i / 3 - 1);
    float change = alpha - fxSource(uv + to / u_frame).a;
    float share = change / (alpha - u_threshold);
    if (i % 2 > 0) slope = mix(slope, to * share, greaterThan(abs(to) * share, abs(slope)));
    // A hard corner touches its diagonal neighbour alone.
    else if (abs(change) > 0.99) corner = to / share;
  }
  bool crosses = max(abs(slope.x), abs(slope.y)) > 1.0;
  vec2 point = uv * u_frame + (crosses ? slope / dot(slope, slope) : corner);
  return crosses || corner.x != 0.0 ? fxPack((point - u_box.xy) / u_box.zw) : vec4(0);
}
