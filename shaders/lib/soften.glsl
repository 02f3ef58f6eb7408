// Two opposite reads: the gradient along their line, and their sum.
vec3 _pair(vec2 uv, vec2 to) {
  // Whole pixels, as packed numbers cannot be filtered.
  to = round(to);
  float ahead = fxDistance(fxSource(uv + to / u_frame)), behind = fxDistance(fxSource(uv - to / u_frame));
  return vec3(to / dot(to, to) * (ahead - behind), ahead + behind);
}

// The mean over a ring that widens with the distance. It irons out the creases where two edges are equally near.
vec4 fxMain(vec2 uv) {
  vec3 r = (1.5 + 0.4 * u_reach * abs(fxDistance(fxSource(uv)))) * vec3(0.924, 0.383, -0.383);
  vec3 sum = _pair(uv, r.xy) + _pair(uv, r.yx) + _pair(uv, r.xz) + _pair(uv, r.zx);
  vec4 texel = fxPack(vec2(0.5 + sum.z / 16.0));
  // The gradient, which points out of the shape, takes the two spare bytes.
  texel.yw = (128.0 + 127.0 * sum.xy * u_reach / 4.0) / 255.0;
  return texel;
}
