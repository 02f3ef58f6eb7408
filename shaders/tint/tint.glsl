// The last option of `mode`, after those of `fxBlend`.
const float _AUTO = 10.0;

vec4 fxColor(vec4 color, vec2 uv) {
  vec3 rgb = fxStraight(color);
  vec3 blended = u_mode == _AUTO ? mix(rgb, vec3(1), u_dark) * u_color.rgb : fxBlend(rgb, u_color.rgb, u_mode);
  return vec4(mix(rgb, blended, u_color.a * fxAmount), 1) * color.a;
}
