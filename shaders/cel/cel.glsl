vec4 fxMain(vec2 uv) {
  vec2 across = vec2(u_size / fxSize.x, 0);
  vec2 down = vec2(0, u_size / fxSize.y);
  vec4 change = abs(u_box_at(uv + down) - u_box_at(uv - down)) + abs(u_box_at(uv + across) - u_box_at(uv - across));
  float unlined = step(length(change) / 2.0, u_threshold);

  vec4 mean = u_box_at(uv);
  // The nudge keeps a colour that lies exactly on a level from falling to the one below.
  return vec4(floor(u_levels * mean.rgb + 0.001) / u_levels * unlined, mean.a);
}
