uniform mat3 u_turn;

vec4 fxColor(vec4 color, vec2 uv) {
  return vec4(u_turn * color.rgb, color.a);
}
