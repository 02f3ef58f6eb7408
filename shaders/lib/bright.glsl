vec4 fxColor(vec4 color, vec2 uv) {
  return color * smoothstep(u_knee.x, u_knee.y, fxMax(color.rgb));
}
