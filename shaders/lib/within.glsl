// How likely a particle is to be born at `uv`, from 0 to 1.
float fxWithin(vec2 uv) {
  return fxLuma(u_within_at(clamp(uv, 0.5 * fxPixel(), 1.0 - 0.5 * fxPixel())).rgb);
}
