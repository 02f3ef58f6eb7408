// What to add to a split of black, which has no light to part: the channels that have moved away
// from a place show there as they would on white paper. `alpha` is the split's.
vec4 fxFringes(vec2 uv, vec2 offset, float alpha) {
  vec3 covered = vec3(fxSource(uv - offset).a, fxSource(uv).a, fxSource(uv + offset).a);
  return vec4(max(alpha - covered, 0.0), 0);
}
