// The length of the tinge of a pure colour, such as lime.
const float _PURE = 0.8165;

// A colour less its gray.
vec3 _tinge(vec3 rgb) {
  return rgb - dot(rgb, vec3(1)) / 3.0;
}

// How far a colour is from the key, where black is 1 from white.
float _away(vec3 rgb, vec3 key) {
  vec3 tinge = _tinge(key);
  float purity = length(tinge);
  // A coloured screen is unevenly lit, so its shadows count as the key; black, white and gray are taken as they are.
  float light = dot(rgb, key) / max(dot(key, key), FX_TINY);
  vec3 difference = rgb / clamp(light, 1.0 - 0.6 * purity, 1.0) - key;

  // A real screen is dull, and so lies near the grays. To lack most of its tinge counts as much as to lack a pure one.
  float lack = -dot(difference, tinge) / max(purity * purity, FX_TINY);
  float boost = (_PURE / max(purity, FX_TINY) - 1.0) * smoothstep(0.1, 0.3, purity) * smoothstep(0.5, 0.8, lack);
  return 0.577 * length(difference - tinge * lack * boost);
}

vec4 fxColor(vec4 color, vec2 uv) {
  vec3 rgb = fxStraight(color);
  float beyond = _away(rgb, u_color.rgb) - u_tolerance;
  float kept = clamp((beyond - 0.002) / max(u_softness, FX_TINY), 0.0, 1.0);

  vec3 tinge = _tinge(u_color.rgb);
  vec3 spilt = tinge * max(dot(rgb, tinge), 0.0) / max(dot(tinge, tinge), FX_TINY);
  rgb -= spilt * u_spill * smoothstep(0.0, 1.0, 1.0 - beyond / (u_softness + 0.15));
  return vec4(rgb, 1) * color.a * kept;
}
