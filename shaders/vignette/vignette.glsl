vec4 fxColor(vec4 color, vec2 uv) {
  float shade = smoothstep(0., u_width, 1.4142136 * distance(uv, vec2(u_x, u_y)) - u_radius);
  return vec4(mix(color.rgb, u_color.rgb * color.a, shade * u_strength * u_color.a * fxAmount), color.a);
}
