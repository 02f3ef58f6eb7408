vec4 fxVertex;
vec4 fxMultiTexCoord;
mat4 fxTextureMatrix[8];

vec4 fxTransform() {
  return fxProjection * fxVertex;
}

// Does what the fixed-function stage does, ahead of a vertex shader that may do otherwise.
void fxFixedFunction(vec2 corner, bool inPixels) {
  vec2 uv = vec2(corner.x, 1.0 - corner.y);
  fxVertex = vec4(corner * fxScale.zw, 0, 1);
  fxMultiTexCoord = vec4(inPixels ? uv * fxScale.zw : uv, 0, 1);
  fxFrontColor = vec4(1);
  for (int unit = 0; unit < 8; unit++) {
    fxTextureMatrix[unit] = mat4(1);
    fxTexCoord[unit] = fxMultiTexCoord;
  }
}
