vec4 fxColor(vec4 color, vec2 uv) {
  vec2 p = (uv - .5) * u_aspect;
  float luma = dot(color.rgb, vec3(.3, .59, .11)) / max(color.a, 1e-4);
  // The sheet buckles a little, and the art is stamped into it: both tilt the surface.
  float tilt = dot(p, vec2(5, 3.5)) / u_size + 1.4 * fxNoise(p * 2. / u_size, u_seed).x + 1.3 * luma - u_angle;
  vec3 rainbow = .5 + .5 * cos(3. * tilt + u_angle + vec3(0, 2.1, 4.2));
  float glare = pow(abs(cos(.5 * tilt)), 4.);
  // Pearly where the light strikes; elsewhere the art keeps its own colours.
  vec3 sheen = mix(color.rgb * (.85 + .25 * rainbow), color.a * (.5 + .6 * rainbow) * (.55 + .7 * luma), .08 + .92 * glare);

  // Each cell has a four-pointed flake, which lights up at its own angle.
  p *= u_flakes;
  vec4 flake = fxHash(p, u_seed);
  vec2 d = abs(fract(p) - .35 - .3 * flake.xy);
  float star = max(1. - (sqrt(d.x) + sqrt(d.y)) * 1.55 / (.5 + .5 * flake.w), 0.);
  sheen += color.a * u_glitter * 14. * star * pow(abs(cos(u_angle + 20. * flake.z)), 20.) * (.4 + glare);
  return vec4(mix(color.rgb, sheen, u_strength * fxAmount), color.a);
}
