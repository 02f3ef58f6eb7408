// Each cell has a four-pointed flake, which lights up at its own angle.
float _glitter(vec2 place) {
  vec4 flake = fxHash(place, u_seed);
  vec2 offset = abs(fract(place) - 0.35 - 0.3 * flake.xy);
  float star = max(1.0 - (sqrt(offset.x) + sqrt(offset.y)) * 1.55 / (0.5 + 0.5 * flake.w), 0.0);
  return 14.0 * star * pow(abs(cos(u_angle + 20.0 * flake.z)), 20.0);
}

vec4 fxColor(vec4 color, vec2 uv) {
  vec2 place = (uv - 0.5) * u_aspect;
  float luma = fxLuminosity(fxStraight(color));
  // The sheet buckles a little, and the art is stamped into it: both tilt the surface.
  float buckle = 1.4 * fxNoise(place * 2.0 / u_size, u_seed).x;
  float tilt = dot(place, vec2(5, 3.5)) / u_size + buckle + 1.3 * luma - u_angle;
  vec3 rainbow = 0.5 + 0.5 * cos(3.0 * tilt + u_angle + vec3(0, 2.1, 4.2));
  float glare = pow(abs(cos(0.5 * tilt)), 4.0);

  // Pearly where the light strikes; elsewhere the art keeps its own colours.
  vec3 pearl = color.a * (0.5 + 0.6 * rainbow) * (0.55 + 0.7 * luma);
  vec3 sheen = mix(color.rgb * (0.85 + 0.25 * rainbow), pearl, 0.08 + 0.92 * glare);
  sheen += color.a * u_glitter * _glitter(place * u_flakes) * (0.4 + glare);
  return vec4(mix(color.rgb, sheen, u_strength * fxAmount), color.a);
}
