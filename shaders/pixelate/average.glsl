// Shrinks the picture along one axis, to a pixel for each block: pixel n of the result is the mean of block n.
// Only what lies within the picture counts, so a photo's edges stay solid.
vec4 fxMain(vec2 uv) {
  vec2 here = floor(uv * fxFramePixels());
  float first = max(dot(fxFirstPixelOf(here, u_block), u_axis), u_span.x);
  float end = min(dot(fxFirstPixelOf(here + 1.0, u_block), u_axis), u_span.y);
  vec4 sum = vec4(0);
  for (float pixel = first; pixel < end; pixel++) {
    sum += fxSource(fxMiddleOf(here * (1.0 - u_axis) + pixel * u_axis));
  }
  return sum / max(end - first, 1.0);
}
