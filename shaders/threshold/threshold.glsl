vec4 fxColor(vec4 color, vec2 uv) {
  float above = fxLuma(fxStraight(color)) - u_level;
  float lit = clamp(above / max(u_softness, FX_TINY) + 0.5, 0.0, 1.0);
  return mix(fxPremultiply(u_dark), fxPremultiply(u_light), lit) * color.a;
}
