vec4 fxColor(vec4 color, vec2 uv) {
  // In drawn pixels: x toward the side that is shaded first, y up.
  vec2 p = (.5 - uv) * fxSize * fxDensity * vec2(u_reverse ? -1 : 1, 1);
  float radius = max(length(p), .5), turn = 6.2831853 * u_progress;
  // The share of a one-pixel arc around this pixel that lies in the sector, which may be the turn before or after.
  // The nudge keeps `atan` from zeros, where GPUs differ.
  vec3 arcs = radius * (atan(p.x + 1e-4, p.y) + vec3(-6.2831853, 0, 6.2831853));
  float shade = dot(clamp(radius * turn - arcs + .5, 0., 1.) - clamp(.5 - arcs, 0., 1.), vec3(1));

  vec2 hand = vec2(sin(turn), cos(turn));
  float width = u_width * fxDensity;
  float line = clamp(.5 * width + .5 - distance(p, hand * max(dot(p, hand), 0.)), 0., min(width, 1.));
  // The hand fades near twelve o'clock, so that both ends are plain.
  line *= min(30. * min(u_progress, 1. - u_progress), .7);
  return vec4(mix(mix(color.rgb, u_color.rgb * color.a, u_color.a * shade), color.aaa, line), color.a);
}
