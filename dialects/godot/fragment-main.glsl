// The names that start with FX_ are set for each shader.
void main() {
  FRAGCOORD = FX_GODOT_3 ? fxFromBottom(gl_FragCoord) : fxFromTop(gl_FragCoord);
  SCREEN_UV = FRAGCOORD.xy / fxScreen.xy;
  VERTEX = fxVertex;
  UV = fxUv;
  COLOR = FX_STARTS_TEXTURED ? fxColor * texture(fxPicture, UV) : fxColor;
  fxInitialize();
  fragment();

  // A page cannot add light, so premultiplied colour that passes its alpha raises the alpha.
  float light = max(COLOR.r, max(COLOR.g, COLOR.b));
  gl_FragColor = FX_PREMULTIPLIED ? vec4(COLOR.rgb, max(COLOR.a, light)) : fxPremultiply(COLOR);
}
