// The width of a lane that may hold a scratch, and of a cell that may hold dust, in lengths.
const float _CELL = 24.0;

vec3 _sepia(vec3 rgb) {
  float tone = 0.04 + 0.94 * smoothstep(-0.12, 1.0, fxLuma(rgb));
  return pow(vec3(tone), vec3(0.72, 0.95, 1.35)) * vec3(1, 0.97, 0.88);
}

// A scratch, light or dark, stays in its lane for some frames.
vec3 _scratched(vec3 rgb, vec2 point) {
  vec4 lane = fxHash(vec2(point.x / _CELL, u_tick / 4.0), u_seed);
  vec4 rough = fxNoise(vec2(point.x / _CELL, point.y / 60.0 + u_tick), u_seed);
  float away = abs(mod(point.x, _CELL) - 3.0 - 16.0 * lane.y - 2.0 * rough.y);
  float scratch = max(0.0, 1.0 - away) * rough.x * step(lane.x + 0.004, u_scratches * 0.4);
  return mix(rgb, vec3(step(0.35, lane.z)), 0.8 * scratch);
}

// A speck lasts for one frame.
float _dust(vec2 point, vec2 reel) {
  vec4 cell = fxHash(point / _CELL + reel, u_seed);
  vec2 ragged = 3.0 * fxNoise(point / 2.0, u_seed).xy - 1.5;
  float away = length(mod(point, _CELL) - 5.0 - 14.0 * cell.yz + ragged);
  return clamp(2.4 * cell.w - away, 0.0, 1.0) * step(cell.x + 0.004, u_scratches * 0.12);
}

vec4 fxColor(vec4 color, vec2 uv) {
  vec2 point = uv * fxSize;
  // Each frame has a stretch of noise to itself.
  vec2 reel = vec2(0, u_tick * 4096.0);
  float flicker = 0.03 * fxHash(reel, u_seed).x;
  float vignette = 1.2 * pow(dot(uv - 0.5, uv - 0.5), 1.3);
  float grain = dot(fxHash(point + reel, u_seed), vec4(0.25)) - 0.5;

  vec3 rgb = fxStraight(color);
  rgb = mix(rgb, _sepia(rgb), u_sepia) * (1.03 + flicker - vignette) + grain * u_grain * 0.6;
  rgb = _scratched(rgb, point) * (1.0 - 0.75 * _dust(point, reel));
  return vec4(rgb, 1) * color.a;
}
