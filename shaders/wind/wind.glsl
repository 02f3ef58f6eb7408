vec2 fxWarp(vec2 uv) {
  vec2 across = abs(u_away.yx);
  float free = clamp(dot(uv - 0.5, u_away) + 0.5, 0.0, 1.0);
  // Gusts cross the picture and reach the free end late, so it whips.
  float time = u_drift - 0.3 * free - 0.15 * dot(uv * u_aspect, across);
  float gust = fxNoise(vec2(time, 0), u_seed).x;
  float bend = 0.55 * gust + (0.25 + 0.2 * gust) * sin(time * FX_PI + u_seed);
  return uv - across * free * free * bend * u_strength * fxAmount / u_aspect;
}
