// `bounds` is the picture's left, top, right and bottom in uv.

// The nearest place that is no nearer to the border than the middle of a pixel.
vec2 fxWithin(vec2 uv, vec4 bounds) {
  return clamp(uv, bounds.xy + 0.5 * fxPixel(), bounds.zw - 0.5 * fxPixel());
}

// A photo, unlike a cut-out, fills its corners.
bool fxIsPhoto(vec4 bounds) {
  for (int i = 0; i < 4; i++) {
    vec2 corner = vec2(bounds[i % 2 * 2], bounds[i / 2 * 2 + 1]);
    if (fxSource(fxWithin(corner, bounds)).a < 0.1) return false;
  }
  return true;
}

// The picture with red moved by `offset` and blue against it. Where it is `solid`, neither leaves its bounds.
vec4 fxSplit(vec2 uv, vec2 offset, vec4 bounds, bool solid) {
  vec4 red = fxSource(solid ? fxWithin(uv - offset, bounds) : uv - offset);
  vec4 green = fxSource(solid ? fxWithin(uv, bounds) : uv);
  vec4 blue = fxSource(solid ? fxWithin(uv + offset, bounds) : uv + offset);
  vec2 inside = max(1.0 - abs(uv - fxWithin(uv, bounds)) / fxPixel(), 0.0);
  vec4 color = vec4(red.r, green.g, blue.b, max(red.a, max(green.a, blue.a)));
  return solid ? color * inside.x * inside.y : color;
}
