precision highp float;
uniform sampler2D u_source;
varying vec2 fxUv;

void main() {
  vec4 color = texture2D(u_source, vec2(fxUv.x, 1.0 - fxUv.y));
  gl_FragColor = vec4(color.rgb / max(color.a, 1e-6), color.a);
}
