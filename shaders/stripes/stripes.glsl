// From the bottom: red, green, blue, cyan, magenta, yellow, white.
const vec3 _BANDS[7] = vec3[](
  vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1), vec3(0, 1, 1), vec3(1, 0, 1), vec3(1, 1, 0), vec3(1, 1, 1)
);

vec4 fxColor(vec4 color, vec2 uv) {
  // The nudge settles pixels whose centre lies exactly between two bands.
  float height = (1.0 - uv.y) * fxSize.y + 0.001;
  return mix(color, color.aaaa, u_dark) * vec4(_BANDS[int(mod(height / u_size, 7.0))], 1);
}
