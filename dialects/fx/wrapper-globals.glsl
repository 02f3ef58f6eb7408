// What stands in for `discard`, `gl_FragCoord`, `dFdy` and `fxSource` under the wrapper.
float _fxKept = 1.0;
vec4 _fxPixel;

// A canvas holds its bottom row first, and any other target its top row.
float _fxDown;
float _fxSlope(float value) { return dFdy(value) * _fxDown; }
vec2 _fxSlope(vec2 value) { return dFdy(value) * _fxDown; }
vec3 _fxSlope(vec3 value) { return dFdy(value) * _fxDown; }
vec4 _fxSlope(vec4 value) { return dFdy(value) * _fxDown; }

// FX_WRAPPED becomes `uv` as `wrap` folds it.
vec4 _fxRead(vec2 uv) {
  return fxSource(FX_WRAPPED);
}
