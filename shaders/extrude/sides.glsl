// The colour that each pixel leaves behind it. Only those along the shape's edge will show.
const vec2 _LIGHT = vec2(0.6, -0.8);

vec4 fxMain(vec2 uv) {
  float alpha = fxSource(uv).a;
  if (!u_solid) return fxPremultiply(u_color) * alpha;

  // A ring of reads gives the colour just within the edge, and the way that the edge faces.
  vec4 sum = vec4(0);
  vec2 outward = vec2(0);
  for (float i = 0.0; i < 8.0; i++) {
    vec2 around = fxRotate(vec2(1, 0), (i + 0.5) * FX_TURN / 8.0);
    vec4 near = fxSource(uv + 1.7 * around / fxSize);
    sum += near;
    outward -= around * near.a;
  }
  outward /= max(length(outward), 1.0);

  // The light comes from beside the extrusion, so that its two flanks differ.
  vec2 beside = vec2(u_along.y, -u_along.x);
  float facing = dot(outward, dot(beside, _LIGHT) < 0.0 ? -beside : beside);
  // Behind black letters or an inked outline, sides as dark as the face would merge with it.
  vec3 art = fxStraight(sum + 0.01 * fxSource(uv));
  float dark = 1.0 - smoothstep(0.15, 0.4, fxLuminosity(art));
  vec3 paint = mix(art, u_color.rgb, min(u_color.a * (1.0 + dark), 1.0));
  return vec4(min(paint * (0.88 + 0.32 * facing + 0.6 * dark * u_color.a), 1.0), 1) * alpha;
}
