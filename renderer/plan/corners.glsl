// Cuts a picture to a rounded box. Lengths are drawn pixels; corners run clockwise from the top left.

// How far a point lies inside a corner's ellipse. `inset` is its distance from the corner's two sides.
float _depth(vec2 inset, vec2 radii) {
  vec2 outward = radii - inset;
  if (min(min(outward.x, outward.y), min(radii.x, radii.y)) <= 0.0) return 1.0;
  float reach = length(outward / radii);
  return (1.0 - reach) * reach / length(outward / (radii * radii));
}

vec4 fxColor(vec4 color, vec2 uv) {
  vec2 start = uv * u_frame - u_box.xy;
  vec2 end = u_box.zw - start;
  float top = min(
    _depth(start, vec2(u_across[0], u_down[0])),
    _depth(vec2(end.x, start.y), vec2(u_across[1], u_down[1]))
  );
  float bottom = min(
    _depth(end, vec2(u_across[2], u_down[2])),
    _depth(vec2(start.x, end.y), vec2(u_across[3], u_down[3]))
  );
  float coverage = clamp(min(top, bottom) + 0.5, 0.0, 1.0);
  return color * (u_pixelated ? step(0.5, coverage) : coverage);
}
