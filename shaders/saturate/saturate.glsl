vec4 fxColor(vec4 color, vec2 uv) {
  vec3 gray = vec3(dot(color.rgb, vec3(0.213, 0.715, 0.072)));
  return vec4(mix(gray, color.rgb, mix(1.0, u_value, fxAmount)), color.a);
}
