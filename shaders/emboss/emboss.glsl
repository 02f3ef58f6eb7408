vec4 fxMain(vec2 uv) {
  vec2 offset = u_width / fxSize;
  float slope = dot(fxSource(uv + offset).rgb - fxSource(uv - offset).rgb, vec3(u_strength / 3.0));
  return vec4(vec3(clamp(0.5 + slope, 0.0, 1.0)), 1) * fxSource(uv).a;
}
