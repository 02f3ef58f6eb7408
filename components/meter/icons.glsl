// Repeats the first of `count` cells along an axis. Each copy starts on a whole pixel, to stay sharp.
vec4 fxMain(vec2 uv) {
  float extent = dot(fxSize, u_axis);
  float cell = extent / u_count;
  float start = ceil(floor(dot(uv, u_axis) * u_count) * cell - 0.5);
  return fxSource(uv - u_axis * start / extent);
}
