// Where particles are born without a mask: see within.glsl.
const float FX_TRIES = 32.0;

float fxWithin(vec2 uv) {
  return 1.0;
}
