// The names that start with FX_ are set for each shader.
void main() {
  FRAGCOORD = FX_GODOT_3 ? fxFromBottom(gl_FragCoord) : fxFromTop(gl_FragCoord);
  SCREEN_UV = FRAGCOORD.xy / fxScreen.xy;
  VERTEX = fxVertex;
  UV = fxUv;
  COLOR = fxColor;
  if (FX_STARTS_TEXTURED) COLOR *= fxUnfilled(texture(fxPicture, UV), FX_PREMULTIPLIED);
  fxInitialize();
  fragment();
  gl_FragColor = FX_PREMULTIPLIED ? fxKeepLight(COLOR) : fxPremultiply(COLOR);
}
