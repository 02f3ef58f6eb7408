vec4 fxColor(vec4 color, vec2 uv) {
  float size = max(u_size, 1.), dark = 1. - dot(color.rgb, vec3(.2126, .7152, .0722)) / max(color.a, 1e-5);
  float bare = 1. - smoothstep(.78, .9, dark);
  vec2 p = uv * fxSize / size;
  vec4 hand = fxNoise(p / 3., 0.);
  // Each layer of strokes starts at a darker tone, and swells from there.
  for (int i = 0; i < 3; i++) {
    float angle = u_angle + vec3(0, 1.45, .7)[i], width = clamp((dark - vec3(.12, .42, .62)[i]) * .9, 0., .3) * size * fxDensity;
    float away = abs(fract(dot(p, vec2(cos(angle), sin(angle))) + hand[i] * .35) - .5) * size * fxDensity;
    bare *= 1. - clamp(width * .5 + .5 - away, 0., min(width, 1.));
  }
  color.rgb = mix(color.rgb, u_background.rgb * color.a, u_background.a);
  return vec4(mix(color.rgb, u_color.rgb * color.a, (1. - bare) * u_color.a), color.a);
}
