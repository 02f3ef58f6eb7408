// For each ray, how much outline lies before it, and how much there is in all, without the stretches
// that run along the core. Both are shares of the most that there can be.

float _rim(float ray) {
  return FX_RAY_REACH * fxUnpack(fxSource(fxTableUv(mod(ray, FX_RAYS)))).x;
}

// Of the outline from a ray to the next, in arcs of the core's radius.
float _length(float ray) {
  vec2 rims = vec2(_rim(ray), _rim(ray + 1.0));
  // A beam crosses a gap at its usual pace.
  if (min(rims.x, rims.y) == 0.0) return 1.0;
  float chord = distance(rims.x * fxRay(0.0), rims.y * fxRay(1.0));
  return min(chord * FX_RAYS / FX_TURN, FX_STEEPEST);
}

vec4 fxMain(vec2 uv) {
  float index = fxTableIndex(uv);
  vec2 lengths = vec2(0);
  for (float ray = 0.0; ray < FX_RAYS; ray++) lengths += _length(ray) * vec2(ray < index, 1);
  return fxPack(lengths / (FX_RAYS * FX_STEEPEST));
}
