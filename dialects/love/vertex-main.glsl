// The image's top left is at the origin, and it is measured in its own pixels.
void main() {
  VertexTexCoord = vec4(fxCorner.x, 1.0 - fxCorner.y, 0, 1);
  VertexPosition = vec4(VertexTexCoord.xy * fxTexels, 0, 1);
  VertexColor = vec4(1);
  // Corners count from the top left, downward first.
  love_VertexID = int(2.0 * VertexTexCoord.x + VertexTexCoord.y);
  VaryingTexCoord = VertexTexCoord;
  VaryingColor = VertexColor;
  fxInitialize();
  FX_CALL;
}
