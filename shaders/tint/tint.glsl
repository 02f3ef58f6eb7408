float _luma(vec3 color) {
  return dot(color, vec3(.3, .59, .11));
}

vec4 fxColor(vec4 color, vec2 uv) {
  vec3 b = color.rgb / max(color.a, 1e-4), s = u_color.rgb, dark = 2. * b * s, bright = 2. * (b + s) - dark - 1.;
  // The tint at the picture's luminosity, drawn toward gray until it fits.
  float luma = _luma(b);
  vec3 hue = s - _luma(s), room = mix(vec3(luma), vec3(1. - luma), step(0., hue)) / max(abs(hue), 1e-4);
  vec3 blended = u_mode < .5 ? b * s
    : u_mode < 1.5 ? b + s - b * s
    : u_mode < 3.5 ? mix(dark, bright, step(.5, u_mode < 2.5 ? b : s))
    : u_mode < 4.5 ? min(b, s)
    : u_mode < 5.5 ? max(b, s)
    : u_mode < 6.5 ? abs(b - s)
    : u_mode < 7.5 ? min(b + s, 1.)
    : u_mode < 8.5 ? s
    : luma + hue * min(min(room.r, room.g), min(room.b, 1.));
  return vec4(mix(b, blended, u_color.a * fxAmount), 1) * color.a;
}
