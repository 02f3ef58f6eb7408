// FX_COLOR becomes the call of the user's entry points.
vec4 fxMain(vec2 uv) {
  _fxPixel = vec4(uv * fxSize * fxDensity, 0, 1);
  _fxDown = sign(dFdy(uv.y));
  vec4 color = FX_COLOR;
  return color * _fxKept;
}
