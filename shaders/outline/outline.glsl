// How much of this pixel a band of that width covers. Pixel art gets all or nothing: at width 1, the four
// pixels beside each one, and from 1.5 the corners too.
float _covered(float far, float width) {
  return u_color.a * (u_crisp
    ? step(max(far, 0.0), width - 0.4)
    : clamp((width - far) * fxDensity + 0.5, 0.0, min(2.0 * width * fxDensity, 1.0)));
}

vec4 fxMain(vec2 uv) {
  vec4 color = fxSource(uv), ink = vec4(u_color.rgb, 1);
  float far = fxDistance(u_field_at(uv)) * u_reach;
  color = mix(color, ink * color.a, _covered(-far, u_inner));
  // The outer band goes on under the picture, so no seam shows along a soft edge.
  return color + ink * _covered(far, u_outer) * (1.0 - color.a);
}
