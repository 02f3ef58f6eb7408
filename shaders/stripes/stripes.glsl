vec4 fxColor(vec4 color, vec2 uv) {
  // The nudge settles pixels whose centre lies exactly between two bands.
  int band = int(mod(((1.0 - uv.y) * fxSize.y + 0.001) / u_size, 7.0));
  // An octal digit for each band, from the right, with a bit for each channel: red, green, blue, cyan, magenta, yellow, white.
  return color * vec4(ivec3(07356421 >> 3 * band) >> ivec3(0, 1, 2) & 1, 1);
}
