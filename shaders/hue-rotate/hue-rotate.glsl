vec4 fxColor(vec4 color, vec2 uv) {
  vec3 gray = vec3(dot(color.rgb, vec3(0.213, 0.715, 0.072)));
  vec3 across = color.rgb * mat3(-0.213, -0.715, 0.928, 0.143, 0.14, -0.283, -0.787, 0.715, 0.072);
  return vec4(mix(gray, color.rgb, u_turn.x) + u_turn.y * across, color.a);
}
