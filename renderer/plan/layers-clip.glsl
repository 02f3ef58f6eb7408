// Keeps what is inside a rounded rectangle. `u_place` takes this pass's pixels to the rectangle's,
// from its corner, and `u_scale` is how many of ours one of those is.
uniform mat3x2 u_place;

// How far inside a corner's curve a point is, given how far it is from the corner's two edges.
float _inside(vec2 fromEdges, vec2 radius) {
  vec2 fromCenter = radius - fromEdges;
  if (min(radius.x, radius.y) <= 0.0 || min(fromCenter.x, fromCenter.y) <= 0.0) {
    return min(fromEdges.x, fromEdges.y);
  }
  float reach = length(fromCenter / radius);
  return (1.0 - reach) * reach / length(fromCenter / (radius * radius));
}

vec4 fxColor(vec4 color, vec2 uv) {
  vec2 near = u_place * vec3(uv * fxSize * fxDensity, 1);
  vec2 far = u_size - near;
  float top = min(_inside(near, u_upper.xy), _inside(vec2(far.x, near.y), u_upper.zw));
  float bottom = min(_inside(far, u_lower.xy), _inside(vec2(near.x, far.y), u_lower.zw));
  return color * clamp(min(top, bottom) * u_scale + 0.5, 0.0, 1.0);
}
