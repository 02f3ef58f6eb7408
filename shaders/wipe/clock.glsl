// How much is left at a place, which is a share of the turn.
float _left(float place, float soft) {
  return smoothstep(0.0, soft, place + soft - u_progress * (1.0 + soft));
}

vec4 fxColor(vec4 color, vec2 uv) {
  // In drawn pixels, with the hand's start straight up. The nudge keeps `atan` from zeros, where GPUs differ.
  vec2 point = fxRotate((uv - 0.5) * fxSize * fxDensity, -u_angle);
  float place = fract(atan(point.x + 1e-4, -point.y) / FX_TURN);
  // A hard edge is a pixel wide, except in pixel art.
  float pixel = u_crisp ? FX_TINY : 1.0 / (FX_TURN * max(length(point), 0.5));
  float soft = max(u_width, pixel);

  // A pixel on the line where the turn starts and ends has a share of both.
  float beyond = max(0.5 - min(place, 1.0 - place) / pixel, 0.0);
  return color * mix(_left(place, soft), _left(step(place, 0.5), soft), beyond);
}
