vec4 fxMain(vec2 uv) {
  float height = max(u_floor - uv.y, 0.0);
  // The puddle has a rounded lip: it is widest a little above the floor.
  float pool = height / (0.02 + 0.05 * u_progress);
  float spread = 1.0 + u_strength * u_progress * 2.3 * sqrt(pool) * exp(-pool);
  float x = 0.5 + (uv.x - 0.5) / spread;

  // The top keeps its shape as it sinks, with runs ahead of it; what has sunk is pressed into the puddle.
  float run = fxNoise(vec2(x * u_runs, height * 4.0 + 3.0 * u_progress), u_seed).x;
  float slump = fxNoise(vec2(x * 2.5, 9), u_seed).y;
  float sunk = u_progress * (0.15 + 0.8 * u_progress + 0.25 * slump + 0.5 * run * run * run) * u_floor;
  float unpressed = 1.0 - exp(-height / (0.5 - 0.42 * sqrt(u_progress)));
  return fxSource(vec2(x, uv.y - sunk * unpressed)) * (1.0 - smoothstep(0.8, 1.0, u_progress));
}
