vec4 fxMain(vec2 uv) {
  vec3 d = vec3(1.0 / fxSize, 0);
  vec4 mean = u_box_at(uv);
  vec4 change = abs(u_box_at(uv + d.zy) - u_box_at(uv - d.zy)) + abs(u_box_at(uv + d.xz) - u_box_at(uv - d.xz));
  // The nudge keeps a colour that lies exactly on a level from falling to the one below.
  return vec4(floor(u_levels * mean.rgb + 0.001) / u_levels * step(length(change) / 2.0, u_threshold), mean.a);
}
