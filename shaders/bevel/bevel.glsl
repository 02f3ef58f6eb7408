vec4 fxMain(vec2 uv) {
  vec4 color = fxSource(uv);
  vec4 field = u_field_at(uv);
  float steep = fxShoulder(fxDistance(field) * u_reach, u_width);
  float light = u_strength * steep * (2.0 - steep) * dot(fxGradient(field), u_light);

  bool lit = light > 0.0;
  vec4 whiteOrBlack = vec4(vec3(lit), 1) * color.a;
  return mix(color, whiteOrBlack, 1.0 - exp(-abs(light) * (lit ? 1.1 : 0.8)));
}
