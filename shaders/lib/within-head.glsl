// Where particles are born under a mask. That may leave little of the picture, so a search is longer.
const float FX_TRIES = 256.0;

// It reads a uniform, which a library cannot, so within.glsl defines it.
float fxWithin(vec2 uv);
