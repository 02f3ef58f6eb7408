// Two opposite reads: the gradient along their line in xy, and their sum in z.
vec3 _pair(vec2 uv, vec2 offset) {
  offset = round(offset / u_step) * u_step;
  float ahead = fxDistance(fxSource(uv + offset / u_frame));
  float behind = fxDistance(fxSource(uv - offset / u_frame));
  return vec3(offset / dot(offset, offset) * (ahead - behind), ahead + behind);
}

// The mean over a ring that widens with the distance. It irons out the creases where two edges are equally near.
vec4 fxMain(vec2 uv) {
  float radius = max(1.5 + 0.4 * u_reach * abs(fxDistance(fxSource(uv))), 0.75 * u_step);
  // The corners of an octagon.
  float far = 0.924 * radius;
  float near = 0.383 * radius;
  vec3 sum = _pair(uv, vec2(far, near)) + _pair(uv, vec2(near, far))
    + _pair(uv, vec2(far, -near)) + _pair(uv, vec2(-near, far));

  vec4 texel = fxPack(vec2(0.5 + sum.z / 16.0));
  // The gradient takes the two spare bytes.
  texel.yw = (128.0 + 127.0 * sum.xy * u_reach / 4.0) / 255.0;
  return texel;
}
