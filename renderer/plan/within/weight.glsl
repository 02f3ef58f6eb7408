// How much an effect applies under a premultiplied mask: its brightness times its alpha.
float fxWeight(vec4 mask) {
  return dot(mask.rgb, vec3(0.2126, 0.7152, 0.0722));
}
