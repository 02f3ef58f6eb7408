vec2 _lengthsAt(float ray) {
  float first = floor(ray);
  vec2 before = fxUnpack(u_lengths_at(fxTableUv(first)));
  return mix(before, fxUnpack(u_lengths_at(fxTableUv(first + 1.0))), ray - first);
}

// How far along the course a point lies, and the whole course's length. `point` is from the core's centre.
vec2 _travelled(vec2 point, FxCore core) {
  // The left half is the right one, turned.
  float isLeft = float(point.x < 0.0);
  point *= 1.0 - 2.0 * isLeft;
  vec2 foot = clamp(point, -core.arm, core.arm);
  vec2 outward = point - foot;

  float turns = atan(outward.x + FX_TINY, -outward.y) / FX_TURN + 0.5 * isLeft;
  vec2 curved = _lengthsAt(turns * FX_RAYS) * FX_STEEPEST * FX_TURN * core.radius;
  float straight = foot.y + core.arm.y + (point.y < 0.0 ? foot.x : 2.0 * core.arm.x - foot.x);
  float side = 2.0 * (core.arm.x + core.arm.y);
  return curved + vec2(straight + isLeft * side, 2.0 * side);
}

// The beam's strength at a point of the outline: 1 at its head, and less along its tail.
float _strength(vec2 point) {
  FxCore core = fxCore(u_bounds_at(fxTableUv(0.0)), u_box);
  point -= core.center;
  vec2 course = _travelled(point, core);
  float behind = fract(u_heading * (u_phase - u_count * course.x / course.y)) / u_length;
  // The head is rounded off, over a few widths.
  float nose = min(3.0 * u_width * u_count / (course.y * u_length), 0.3);
  float strength = smoothstep(0.0, nose, behind) * clamp((1.0 - behind) / (1.0 - nose), 0.0, 1.0);

  // The two ways along a line of text meet at its core, where the light fades so that it is not cut.
  float band = 0.5 * min(core.radius, core.arm.x + core.arm.y) + FX_TINY;
  return strength * smoothstep(0.0, band, distance(point, clamp(point, -core.arm, core.arm)));
}

vec4 fxMain(vec2 uv) {
  vec4 color = fxSource(uv);
  vec4 field = u_field_at(uv);
  float away = fxDistance(field) * u_reach;
  if (abs(away) >= u_halo) return color;

  // A halo is as bright as the nearest point of the outline. Pixel art has no halo, and no gradient.
  float strength = _strength(uv * fxSize - (u_crisp ? vec2(0) : away * fxGradient(field)));
  float opacity = u_color.a * fxAmount;
  vec4 paint = vec4(u_color.rgb, 1);
  vec4 white = vec4(0.85 + 0.15 * u_color.rgb, 1);

  if (u_crisp) {
    // In pixel art it is whole pixels around the shape, in three shades.
    float line = step(0.0, away) * step(away, max(floor(0.5 * u_width), 1.0) - 0.1);
    float shade = step(0.1, strength) * mix(0.5, 1.0, step(0.35, strength));
    return mix(color, mix(paint, white, 0.7 * step(0.8, strength)), line * shade * opacity);
  }

  // Over the art the light is faint, so that letters stay clear.
  opacity *= 1.0 - 0.8 * color.a;
  float halfWidth = 0.5 * u_width * mix(0.35, 1.0, strength);
  float off = abs(away - 0.9 * halfWidth);
  float line = clamp((halfWidth - off) * fxDensity + 0.5, 0.0, min(2.0 * halfWidth * fxDensity, 1.0));
  float near = 1.0 - abs(away) / u_halo;
  float halo = 0.85 * near * near * near * strength * strength;
  color = mix(color, paint, opacity * max(halo, line * smoothstep(0.0, 0.45, strength)));

  // Only the head is white, and within a sheath of colour: white alone would vanish on a light page.
  float core = clamp((0.36 * halfWidth - off) * fxDensity + 0.5, 0.0, 1.0) * line;
  return mix(color, white, opacity * core * smoothstep(0.55, 1.0, strength));
}
