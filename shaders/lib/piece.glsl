// The part of the picture that a mask lets break away.
vec4 fxColor(vec4 color, vec2 uv) {
  return color * fxLuma(u_within_at(uv).rgb);
}
