vec4 fxColor(vec4 color, vec2 uv) {
  return vec4(floor(color.rgb / max(color.a, 1e-5) * (u_levels - 1.) + .5) / (u_levels - 1.), 1) * color.a;
}
