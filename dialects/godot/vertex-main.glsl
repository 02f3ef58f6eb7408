// The sprite is centred on the origin, in the image's own pixels, y down.
void main() {
  UV = vec2(fxCorner.x, 1.0 - fxCorner.y);
  VERTEX = (UV - 0.5) * fxTexels;
  // Corners count from the top left, downward first.
  VERTEX_ID = int(mix(UV.y, 3.0 - UV.y, UV.x));
  fxInitialize();
  vertex();

  vec2 place = VERTEX / fxTexels;
  gl_Position = vec4(place * vec2(2, -2), 0, 1);
  fxVertex = (place + 0.5) * fxScreen.xy;
  fxUv = UV;
  fxColor = COLOR;
}
