vec4 fxMain(vec2 uv) {
  float height = max(u_floor - uv.y, 0.), p = u_progress;
  // The puddle has a rounded lip: it is widest a little above the floor.
  float pool = height / (.02 + .05 * p);
  float x = .5 + (uv.x - .5) / (1. + u_strength * p * 2.3 * sqrt(pool) * exp(-pool));
  // The top keeps its shape as it sinks, with runs ahead of it; what has sunk is pressed into the puddle.
  float run = fxNoise(vec2(x * u_runs, height * 4. + 3. * p), u_seed).x, slump = fxNoise(vec2(x * 2.5, 9), u_seed).y;
  float sunk = p * (.15 + .8 * p + .25 * slump + .5 * run * run * run) * u_floor;
  vec4 color = fxSource(vec2(x, uv.y - sunk * (1. - exp(-height / (.5 - .42 * sqrt(p))))));
  return color * (1. - smoothstep(.8, 1., p));
}
