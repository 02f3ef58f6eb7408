vec4 fxColor(vec4 color, vec2 uv) {
  vec2 p = (uv - .5) * fxSize, way = vec2(sin(u_angle), -cos(u_angle));
  vec4 paint = _ramp(
    u_shape < 1. ? dot(p, way) / dot(fxSize, abs(way)) + .5 :
    u_shape < 2. ? length(uv - .5) * 1.4142 :
    fract((atan(p.x + 1e-6, -p.y) - u_angle) / 6.2832));
  // Colorize keeps the shading: the paint shows in the middle tones, between black and white.
  float luma = dot(color.rgb, vec3(.2126, .7152, .0722)), high = max(0., 4. * luma - 3. * color.a);
  vec3 mixed = u_mode < 1. ? paint.rgb * (min(color.a, 1.6 * luma) - high) + paint.a * high : paint.rgb * (u_mode < 2. ? color.aaa : color.rgb);
  return vec4(color.rgb * (1. - paint.a) + mixed, color.a);
}
