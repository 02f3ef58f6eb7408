vec4 fxColor(vec4 color, vec2 uv) {
  float luma = fxLuminosity(color.rgb);
  float above = luma - u_midtone * color.a;
  // Shadows run from black to the colour, and lights from there toward white.
  vec3 shadow = u_color.rgb * luma / u_midtone;
  vec3 light = u_color.rgb * color.a + (1.0 - u_color.rgb) * above * 1.5;
  vec3 painted = min(above < 0.0 ? shadow : light, color.a);

  float share = u_whole ? 1.0 : fxMax(u_mask_at(uv).rgb);
  return vec4(mix(color.rgb, painted, share * u_color.a * fxAmount), color.a);
}
