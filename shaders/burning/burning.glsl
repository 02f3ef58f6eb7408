// Toward white as it gets hotter, each channel at the pace that the colour gives it.
vec3 _fire(float heat) {
  vec3 pace = u_color.rgb * u_color.rgb + 0.02;
  return 1.0 - exp(-pace * (3.5 + 14.0 * heat * heat) * (0.55 + heat));
}

// The flames behind the shape, in a faint glow.
vec4 _flames(float fuel, float tongues) {
  float heat = min(fuel * 1.25 - 1.7 * tongues + 0.2, 2.0 * fuel - 0.1);
  vec4 flames = vec4(_fire(max(heat, 0.0)), 1) * smoothstep(0.02, 0.12, heat);
  return flames + (1.0 - flames.a) * vec4(u_color.rgb, 1) * 0.22 * fuel * fuel;
}

vec4 fxMain(vec2 uv) {
  vec2 place = uv * u_aspect / u_size;
  vec2 curl = fxNoise(place * 1.5 + vec2(0, u_rise), u_seed).xy - 0.5;
  float tongues = fxFbm(place * vec2(3.4, 1.5) + vec2(1.5 * curl.x, 2.0 * u_rise), u_seed).z;
  vec2 heat = u_heat_at(uv + u_unit * vec2(0.4, 0.3) * curl).rg;
  float shown = u_color.a * min(3.0 * fxAmount, 1.0);

  // The art is lit by the fire, most at its rim.
  vec4 color = fxSource(uv);
  float rim = 0.04 + 0.6 * (1.0 - heat.g);
  vec3 lit = color.rgb * (0.72 + 0.33 * u_color.rgb) + color.a * u_color.rgb * rim;
  color.rgb = mix(color.rgb, lit, shown * fxAmount);

  // Tongues climb over it from below.
  float over = u_strength * fxAmount * (0.35 + 0.95 * uv.y) - 1.3 * tongues + 0.1;
  vec3 fire = _fire(max(over, 0.0) * 1.5) * color.a;
  color.rgb = mix(color.rgb, fire, shown * 0.9 * smoothstep(0.0, 0.14, over));

  float fuel = max(pow(heat.r, 0.7), heat.g);
  return color + (1.0 - u_cover_at(uv).a) * _flames(fuel, tongues) * shown;
}
