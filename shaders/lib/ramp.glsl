uniform vec4 u_colors[16];

// The premultiplied colour at a place from 0 to 1 along u_count evenly spaced colours, mixed as in a CSS gradient.
vec4 _ramp(float place) {
  float stop = clamp(place, 0.0, 1.0) * (u_count - 1.0);
  vec4 sum = vec4(0);
  for (int i = 0; i < int(u_count); i++) {
    sum += fxPremultiply(u_colors[i]) * max(0.0, 1.0 - abs(stop - float(i)));
  }
  return sum;
}
