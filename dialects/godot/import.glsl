// A picture as Godot imports it: with straight alpha, and with nearby colour in its transparent
// texels, so that a filtered or blurred edge does not darken.
precision highp float;
uniform sampler2D u_source;
// One texel of the image, or 0 to leave transparent texels black.
uniform vec2 u_texel;
varying vec2 fxUv;

const float REACH = 4.0;
// Filtering leaves traces of alpha below this, whose colour is noise.
const float INVISIBLE = 0.5 / 255.0;

void main() {
  vec4 color = texture2D(u_source, fxUv);
  vec4 nearby = color;
  for (float ring = 1.0; ring <= REACH; ring++) {
    if (nearby.a > INVISIBLE) break;
    for (int y = -1; y <= 1; y++) {
      for (int x = -1; x <= 1; x++) {
        nearby += texture2D(u_source, fxUv + vec2(x, y) * ring * u_texel);
      }
    }
  }
  gl_FragColor = vec4(nearby.rgb / max(nearby.a, 1e-6), color.a);
}
