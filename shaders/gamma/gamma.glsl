vec4 fxColor(vec4 color, vec2 uv) {
  return vec4(pow(color.rgb / max(color.a, 1e-5), vec3(u_power)), 1) * color.a;
}
