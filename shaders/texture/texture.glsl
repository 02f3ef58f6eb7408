vec4 _texel(vec2 place) {
  return u_image_at(place * fxPixel());
}

// Within half a texel of a tile's edge, the opposite edge is mixed in, so that no seam shows.
vec4 _tiled(vec2 tiles) {
  vec2 place = fract(tiles) * u_texels;
  vec2 over = max(0.5 - min(place, u_texels - place), 0.0);
  vec4 color = _texel(place);
  if (max(over.x, over.y) < 0.004 || u_crisp) return color;

  vec2 opposite = u_texels - place;
  vec4 near = mix(color, _texel(vec2(opposite.x, place.y)), over.x);
  vec4 far = mix(_texel(vec2(place.x, opposite.y)), _texel(opposite), over.x);
  return mix(near, far, over.y);
}

vec4 fxColor(vec4 color, vec2 uv) {
  // Tiles start at the frame's corner, as a CSS background does, and turn about its middle.
  vec2 middle = 0.5 / fxPixel();
  vec2 place = uv / fxPixel() - middle;
  place = vec2(dot(place, u_along), dot(place, vec2(-u_along.y, u_along.x))) + middle;
  vec4 above = _tiled(place / u_tile - u_shift);

  vec3 below = fxStraight(color);
  return vec4(mix(below, fxBlend(below, fxStraight(above), u_mode), above.a * fxAmount), 1) * color.a;
}
