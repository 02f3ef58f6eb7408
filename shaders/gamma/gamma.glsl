vec4 fxColor(vec4 color, vec2 uv) {
  return vec4(pow(fxStraight(color), vec3(u_power)), 1) * color.a;
}
