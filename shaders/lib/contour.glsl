// A diagonal slope steeper than this is a hard corner.
const float _HARD_CORNER = 2.7;

// How much of the way to the threshold alpha goes in one pixel, on the side where it goes farther.
// The sign tells the side.
float _slope(vec2 uv, float alpha, vec2 direction) {
  vec2 offset = direction / u_frame;
  vec2 neighbours = vec2(fxSource(uv + offset).a, fxSource(uv - offset).a);
  vec2 share = (alpha - neighbours) / (alpha - u_threshold);
  return share.x > share.y ? max(share.x, 0.0) : -max(share.y, 0.0);
}

// A hard corner touches its diagonal neighbour alone, halfway between their centres.
vec2 _cornerSlope(vec2 uv, float alpha) {
  float falling = _slope(uv, alpha, vec2(1, 1));
  float rising = _slope(uv, alpha, vec2(1, -1));
  vec2 slope = abs(falling) > abs(rising) ? vec2(falling) : vec2(rising, -rising);
  return length(slope) > _HARD_CORNER ? 0.505 * slope : vec2(0);
}

// A pixel beside the contour, where alpha passes the threshold, gets the nearest point of it. The others get 0.
vec4 fxMain(vec2 uv) {
  float alpha = fxSource(uv).a;
  vec2 slope = vec2(_slope(uv, alpha, vec2(1, 0)), _slope(uv, alpha, vec2(0, 1)));
  if (slope == vec2(0)) slope = _cornerSlope(uv, alpha);
  if (max(abs(slope.x), abs(slope.y)) <= 1.0) return vec4(0);

  vec2 point = uv * u_frame + slope / dot(slope, slope);
  return fxPack((point - u_box.xy) / u_box.zw);
}
