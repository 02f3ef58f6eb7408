// Reads a frame out of its sheet: `u_map` takes the upright, untrimmed frame to the stored one.
uniform mat3x2 u_map;

vec2 fxWarp(vec2 uv) {
  return u_map * vec3(uv, 1);
}
