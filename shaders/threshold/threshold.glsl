vec4 fxColor(vec4 color, vec2 uv) {
  float luma = dot(color.rgb, vec3(.2126, .7152, .0722)) / max(color.a, 1e-5);
  float lit = clamp((luma - u_level) / max(u_softness, 1e-5) + .5, 0., 1.);
  return mix(vec4(u_dark.rgb, 1) * u_dark.a, vec4(u_light.rgb, 1) * u_light.a, lit) * color.a;
}
