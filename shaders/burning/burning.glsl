// Toward white as it gets hotter, each channel at the pace that the colour gives it.
vec3 _fire(float heat) {
  return 1. - exp(-(u_color.rgb * u_color.rgb + .02) * vec3(3.5 + 14. * heat * heat) * (.55 + heat));
}

vec4 fxMain(vec2 uv) {
  vec2 p = uv * u_aspect / u_size;
  vec2 curl = fxNoise(vec2(p.x * 1.5, p.y * 1.5 + u_rise), u_seed).xy - .5;
  float tongues = fxFbm(vec2(p.x * 3.4 + 1.5 * curl.x, p.y * 1.5 + u_rise * 2.), u_seed).z;
  vec2 heat = u_heat_at(uv + u_unit * vec2(.4 * curl.x, .3 * curl.y)).rg;
  float fuel = max(pow(heat.r, .7), heat.g);
  float behind = min(fuel * 1.25 - 1.7 * tongues + .2, 2. * fuel - .1);
  vec4 flame = vec4(_fire(max(behind, 0.)), 1) * smoothstep(.02, .12, behind);
  flame += (1. - flame.a) * vec4(u_color.rgb, 1) * .22 * fuel * fuel;

  vec4 color = fxSource(uv);
  float shown = u_color.a * min(3. * fxAmount, 1.);
  // The art is lit by the fire, most at its rim, and tongues climb over it from below.
  color.rgb = mix(color.rgb, color.rgb * (.72 + .33 * u_color.rgb) + color.a * u_color.rgb * (.04 + .6 * (1. - heat.g)), shown * fxAmount);
  float over = u_strength * fxAmount * (.35 + .95 * uv.y) - 1.3 * tongues + .1;
  color.rgb = mix(color.rgb, _fire(max(over, 0.) * 1.5) * color.a, shown * .9 * smoothstep(0., .14, over));
  return color + (1. - color.a) * flame * shown;
}
