// A picture with straight alpha, and with nearby colour in its transparent texels, so that a
// filtered edge does not darken.
uniform bool u_premultiplied;
// The distance between the rings of texels that are searched for colour, and their count.
uniform vec2 u_texel;
uniform int u_rings;

// Filtering leaves traces of alpha below this, whose colour is noise.
const float INVISIBLE = 0.5 / 255.0;

vec4 weighted(vec2 uv) {
  vec4 color = textureLod(u_source, uv, 0.0);
  return u_premultiplied ? color : vec4(color.rgb * color.a, color.a);
}

void main() {
  vec4 color = weighted(fxUv);
  vec4 nearby = color;
  for (int ring = 1; ring <= u_rings && nearby.a < INVISIBLE; ring++) {
    for (int y = -1; y <= 1; y++) {
      for (int x = -1; x <= 1; x++) nearby += weighted(fxUv + vec2(x * ring, y * ring) * u_texel);
    }
  }
  fxOut = vec4(nearby.rgb / max(nearby.a, 1e-6), color.a);
}
