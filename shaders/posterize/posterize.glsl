vec4 fxColor(vec4 color, vec2 uv) {
  float steps = u_levels - 1.0;
  return vec4(floor(fxStraight(color) * steps + 0.5) / steps, 1) * color.a;
}
