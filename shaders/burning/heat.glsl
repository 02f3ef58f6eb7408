// Red: the shape, smeared upward by a flame's height. Green: the shape, softened.
const float _READS = 48.0;
const float _GOLDEN_ANGLE = 2.4;

vec4 fxMain(vec2 uv) {
  vec2 heat = vec2(0);
  for (float i = 0.5; i < _READS; i++) {
    float share = i / _READS;
    vec2 around = fxRotate(vec2(1, 0), i * _GOLDEN_ANGLE);
    vec2 below = vec2(0.2 * around.x, share + 0.1 * around.y);
    heat.r += fxSource(uv + u_unit * below).a * (1.5 - share);
    heat.g += fxSource(uv + u_unit * 0.2 * sqrt(share) * around).a;
  }
  return vec4(heat / _READS, 0, 1);
}
