vec4 fxColor(vec4 color, vec2 uv) {
  vec2 toLamp = (vec2(u_x, u_y) - uv) * u_aspect;
  vec3 ray = normalize(vec3(toLamp.x, -toLamp.y, u_height));
  vec3 lamp = fxPremultiply(u_color).rgb * u_strength * (1.0 - smoothstep(0.0, u_radius, length(toLamp)));

  // Where the map is transparent or unset, the surface is flat and dull.
  vec4 map = fxWeighted(u_normal, uv);
  vec3 normal = normalize(2.0 * map.rgb - map.a + vec3(0, 0, 1.001 - map.a));
  float diffuse = max(dot(normal, ray), 0.0);
  float gloss = 0.2 * map.a * pow(max(dot(normal, normalize(ray + vec3(0, 0, 1))), 0.0), 24.0);
  return vec4(color.rgb * (u_ambient.rgb + lamp * diffuse) + color.a * lamp * gloss, color.a);
}
