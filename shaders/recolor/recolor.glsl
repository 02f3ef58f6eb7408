vec4 fxColor(vec4 color, vec2 uv) {
  float luma = dot(color.rgb, vec3(.3, .59, .11)), above = luma - u_midtone * color.a;
  // Shadows run from black to the colour, and lights from there toward white.
  vec3 painted = above < 0. ? u_color.rgb * luma / u_midtone : u_color.rgb * color.a + (1. - u_color.rgb) * above * 1.5;
  vec4 mask = u_mask_at(uv);
  float share = u_whole ? 1. : max(mask.r, max(mask.g, mask.b));
  return vec4(mix(color.rgb, min(painted, color.a), share * u_color.a * fxAmount), color.a);
}
