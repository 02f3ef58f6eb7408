// For both stages of every ported shader.

vec4 fxPremultiply(vec4 color) {
  color = clamp(color, 0.0, 1.0);
  return vec4(color.rgb * color.a, color.a);
}

// An engine adds premultiplied colour that passes its alpha to the scene. A page cannot add light,
// so that colour raises the alpha.
vec4 fxKeepLight(vec4 color) {
  return vec4(color.rgb, max(max(color.r, color.g), max(color.b, color.a)));
}

// A pixel's place on the sprite, in lengths from its bottom left.
vec4 fxFromBottom(vec4 fragCoord) {
  return vec4(fragCoord.xy / fxScreen.zw, fragCoord.zw);
}

vec4 fxFromTop(vec4 fragCoord) {
  vec4 place = fxFromBottom(fragCoord);
  place.y = fxScreen.y - place.y;
  return place;
}
