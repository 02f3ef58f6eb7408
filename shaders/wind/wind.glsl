vec2 fxWarp(vec2 uv) {
  vec2 across = abs(u_away.yx);
  float free = clamp(dot(uv - .5, u_away) + .5, 0., 1.);
  // Gusts cross the picture and reach the free end late, so it whips.
  float time = u_drift - .3 * free - .15 * dot(uv * u_aspect, across);
  float gust = fxNoise(vec2(time, 0), u_seed).x;
  float bend = .55 * gust + (.25 + .2 * gust) * sin(time * 3.1415927 + u_seed);
  return uv - across * free * free * bend * u_strength * fxAmount / u_aspect;
}
