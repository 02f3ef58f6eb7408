// How much of the way to the threshold alpha goes in one pixel, on the side where it goes farther. The sign tells the side.
float _slope(vec2 uv, float alpha, vec2 to) {
  vec2 share = (alpha - vec2(fxSource(uv + to / u_frame).a, fxSource(uv - to / u_frame).a)) / (alpha - u_threshold);
  return share.x > share.y ? max(share.x, 0.0) : -max(share.y, 0.0);
}

// A pixel beside the contour, where alpha passes the threshold, gets the nearest point of it. The others get 0.
vec4 fxMain(vec2 uv) {
  float alpha = fxSource(uv).a;
  vec2 slope = vec2(_slope(uv, alpha, vec2(1, 0)), _slope(uv, alpha, vec2(0, 1)));
  // A hard corner touches its diagonal neighbour alone.
  if (slope == vec2(0)) {
    float falling = _slope(uv, alpha, vec2(1)), rising = _slope(uv, alpha, vec2(1, -1));
    slope = abs(falling) > abs(rising) ? vec2(falling) : vec2(rising, -rising);
    slope *= length(slope) > 2.7 ? 0.505 : 0.0;
  }
  vec2 point = uv * u_frame + slope / dot(slope, slope);
  return max(abs(slope.x), abs(slope.y)) > 1.0 ? fxPack((point - u_box.xy) / u_box.zw) : vec4(0);
}
