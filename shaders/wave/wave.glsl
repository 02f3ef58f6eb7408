vec2 fxWarp(vec2 uv) {
  vec2 along = vec2(cos(u_angle), sin(u_angle));
  float swell = sin(FX_TURN * dot((uv - 0.5) * fxSize, along) / u_wavelength - u_phase);
  return uv + vec2(-along.y, along.x) * swell * u_amplitude * fxAmount / fxSize;
}
