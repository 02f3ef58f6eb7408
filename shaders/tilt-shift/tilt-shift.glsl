vec4 fxMain(vec2 uv) {
  // The distance from the line of focus, as a share of the frame measured the same way.
  float far = abs(dot((uv - vec2(u_x, u_y)) * fxSize, u_across)) / dot(fxSize, abs(u_across));
  float blur = 3.0 * smoothstep(0.0, 0.35, far - u_size / 2.0);
  // Going by way of a lesser blur keeps the sharp picture from showing through the full one.
  return mix(u_less_at(uv), blur < 1.0 ? fxSource(uv) : u_full_at(uv), max(1.0 - blur, (blur - 1.0) / 2.0));
}
