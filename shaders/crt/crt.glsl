vec4 fxMain(vec2 uv) {
  vec2 c = uv - .5, p = (uv * fxSize - .5 / fxDensity) / max(u_size, 1e-3) * 6.2832;
  c *= 1. + u_curve * fxAmount * c.yx * c.yx * 1.5;
  vec4 color = fxSource(c + .5);
  // The lines stay straight: bent, they would beat against the screen's pixels. A bright beam is wider.
  vec3 lines = 1. - (.5 - .5 * cos(p.y)) * (1. - .4 * color.rgb / max(color.a, 1e-5));
  vec3 gain = lines * (1.55 + u_stripes * cos(p.x - vec3(0, 2.094, 4.189))) * (1. - 1.3 * dot(c, c));
  gain *= 1. + .3 * pow(.5 + .5 * cos((uv.y - u_roll) * 6.2832), 8.);
  return vec4(color.rgb * mix(vec3(1), gain, u_strength * fxAmount), color.a);
}
