vec4 fxColor(vec4 color, vec2 uv) {
  return mix(fxSaved, color, fxWeight(u_mask_at(uv)));
}
