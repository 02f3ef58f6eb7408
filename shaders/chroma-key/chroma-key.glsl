// A colour less its gray.
vec3 _tinge(vec3 rgb) {
  return rgb - dot(rgb, vec3(1)) / 3.;
}

vec4 fxColor(vec4 color, vec2 uv) {
  vec3 rgb = color.rgb / max(color.a, 1e-5), key = _tinge(u_color.rgb);
  // A coloured screen is unevenly lit, so its shadows count as the key; black, white and gray are taken as they are.
  float light = dot(rgb, u_color.rgb) / max(dot(u_color.rgb, u_color.rgb), 1e-5);
  float away = distance(rgb / clamp(light, 1. - .6 * length(key), 1.), u_color.rgb) * .577 - u_tolerance;
  float kept = clamp((away - .002) / max(u_softness, 1e-5), 0., 1.);
  rgb -= key * max(0., dot(rgb, key)) / max(dot(key, key), 1e-5) * u_spill * smoothstep(0., 1., 1. - away / (u_softness + .15));
  return vec4(rgb, 1) * color.a * kept;
}
