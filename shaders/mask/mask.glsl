vec4 fxColor(vec4 color, vec2 uv) {
  float shown = dot(u_image_at(uv), u_mode < 1. ? vec4(0, 0, 0, 1) : vec4(.2126, .7152, .0722, 0));
  return color * (u_invert ? 1. - shown : shown);
}
