// Red: the shape, smeared upward by a flame's height. Green: the shape, softened.
vec4 fxMain(vec2 uv) {
  vec4 heat = vec4(0, 0, 0, 1);
  for (float i = .5; i < 48.; i++) {
    float t = i / 48.;
    vec2 around = vec2(cos(i * 2.4), sin(i * 2.4));
    heat.r += fxSource(uv + u_unit * vec2(.2 * around.x, t + .1 * around.y)).a * (1.5 - t) / 48.;
    heat.g += fxSource(uv + u_unit * .2 * sqrt(t) * around).a / 48.;
  }
  return heat;
}
