vec4 fxColor(vec4 color, vec2 uv) {
  // A corner is 1 from the centre.
  float away = sqrt(2.0) * distance(uv, vec2(u_x, u_y));
  float shade = smoothstep(0.0, u_width, away - u_radius) * u_strength * u_color.a * fxAmount;
  return vec4(mix(color.rgb, u_color.rgb * color.a, shade), color.a);
}
