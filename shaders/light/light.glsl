vec4 fxColor(vec4 color, vec2 uv) {
  vec2 to = (vec2(u_x, u_y) - uv) * u_aspect;
  vec3 ray = normalize(vec3(to.x, -to.y, u_height));
  // Where the map is transparent or unset, the surface is flat and dull.
  vec4 map = u_normal_at(uv);
  vec3 normal = normalize(2. * map.rgb - map.a + vec3(0, 0, 1.001 - map.a));
  vec3 lamp = u_color.rgb * u_color.a * u_strength * (1. - smoothstep(0., u_radius, length(to)));
  float gloss = .2 * map.a * pow(max(dot(normal, normalize(ray + vec3(0, 0, 1))), 0.), 24.);
  return vec4(color.rgb * (u_ambient.rgb + lamp * max(dot(normal, ray), 0.)) + color.a * lamp * gloss, color.a);
}
