uniform vec4 u_colors[16];

// The premultiplied colour at t along u_count evenly spaced colours, mixed as a CSS gradient mixes them.
vec4 _ramp(float t) {
  vec4 sum = vec4(0);
  for (int i = 0; i < int(u_count); i++) {
    sum += vec4(u_colors[i].rgb, 1) * u_colors[i].a * max(0., 1. - abs(clamp(t, 0., 1.) * (u_count - 1.) - float(i)));
  }
  return sum;
}
