// Alpha testing, fog and lighting are off.
void DoAlphaTest(vec4 color) {}
void DoFog(inout vec4 color, float fog) {}

float CalcFogFactor(vec4 position) {
  return 0.0;
}
