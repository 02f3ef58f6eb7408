vec4 fxMain(vec2 uv) {
  vec4 color = fxSource(uv), field = u_field_at(uv);
  // A rounded shoulder: steepest at the edge, and level a width inside it.
  float steep = clamp(1.0 + fxDistance(field) * u_reach / u_width, 0.0, 1.0);
  float light = u_strength * steep * (2.0 - steep) * dot(field.yw * 255.0 - 128.0, u_toward) / 127.0;
  return mix(color, vec4(vec3(light > 0.0), 1) * color.a, 1.0 - exp(-abs(light) * (light > 0.0 ? 1.1 : 0.8)));
}
