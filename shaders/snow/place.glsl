flat out float _opacity;
flat out float _nearness;
// Half the straight part of a streak, in its half widths.
flat out float _streak;

mat3x2 fxPlace(float index) {
  vec4 random = fxRandom(index, 0.0, u_seed);
  // From 0 to 1. Near flakes are fewer, larger and faster.
  float nearness = random.z * random.z;
  _nearness = nearness;
  // In eighths, as fxPace is.
  float pace = floor(5.0 + 7.0 * nearness) / 8.0;

  // On each lap, a flake comes down somewhere else.
  vec2 laps = random.xy + u_laps * pace;
  laps.x += fxRandom(index, 1.0 + mod(floor(laps.y), 32.0), u_seed).x;
  // Snow sways, and rain does not.
  float swaying = 1.0 - smoothstep(0.0, 0.1, u_length);
  float sway = 0.03 * u_side * pace * sin(FX_TURN * (u_clock * fxPace(index) + random.w));
  laps.x += swaying * sway / u_field.x;
  vec2 center = (fract(laps) - 0.5) * u_field + 0.5 * fxSize;

  // A flake of less than a pixel is drawn as a whole one, and fainter.
  float radius = 0.5 * u_width * mix(0.3, 1.0, nearness);
  float drawn = max(radius, 0.6 / fxDensity);
  float halfLength = 0.5 * u_streak * mix(0.5, 1.0, nearness);
  _streak = halfLength / drawn;
  float faint = u_crisp ? 1.0 : sqrt(radius / drawn);
  _opacity = u_color.a * fxAmount * mix(0.7, 1.0, random.z) * faint;
  // A flake has no birth, so it comes and goes as it crosses a mask.
  _opacity *= fxWithin(center / fxSize);

  // The quad has room for a shadow around the flake.
  vec2 halfSize = vec2(halfLength, 0) + 1.5 * drawn;
  return fxQuad(fxSnap(center, u_crisp), halfSize, fxHeading(u_angle));
}
