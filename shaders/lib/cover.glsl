// How many lengths a soft edge is followed, each way.
const float FX_SOFTEST_EDGE = 16.0;
const float FX_OPAQUE = 0.98;

// The alphas at the ends of a cross, one of whose arms is given in drawn pixels. Opposite ends are x and z, y and w.
vec4 fxAlphasAround(vec2 uv, vec2 arm) {
  vec2 first = arm * fxPixel();
  vec2 second = vec2(-arm.y, arm.x) * fxPixel();
  return vec4(fxSource(uv - first).a, fxSource(uv - second).a, fxSource(uv + first).a, fxSource(uv + second).a);
}

// How much of a pixel the shape covers, which is how much it hides of an outline or a glow behind it.
// Along an edge that is its alpha, so no gap opens. Within a see-through body it is 1, so the body stays see-through.
float fxCover(vec2 uv, float alpha, float threshold) {
  if (alpha < threshold || alpha == 1.0) return alpha;

  // Follow the slope down and up in doubling strides. A stride gains at most four times what the last one did,
  // so the way ends where alpha levels out, whatever lies beyond.
  float bottom = alpha;
  float top = alpha;
  float flanks = alpha;
  vec2 mostGain = vec2(1);
  for (float pixels = 1.0; pixels <= max(FX_SOFTEST_EDGE * fxDensity, 2.0); pixels *= 2.0) {
    // One long stride goes diagonally, or all might pass by the middle of a small shape.
    bool diagonal = pixels == 8.0;
    vec4 around = fxAlphasAround(uv, diagonal ? vec2(6) : vec2(pixels, 0));
    vec2 lower = min(around.xy, around.zw);
    vec2 higher = max(around.xy, around.zw);
    vec2 gain = clamp(vec2(bottom - min(lower.x, lower.y), max(higher.x, higher.y) - top), vec2(0), mostGain);
    bottom -= gain.x;
    top += gain.y;
    if (gain.y > 0.0) flanks = max(flanks, min(max(lower.x, lower.y), top));

    bool opaqueEdge = bottom < threshold && top > FX_OPAQUE;
    bool hairline = pixels <= 2.0 && min(higher.x, higher.y) < 0.5 * alpha;
    if (opaqueEdge || hairline) return alpha;
    if (pixels == 1.0) continue;
    if (top == alpha) break;
    mostGain = diagonal ? max(mostGain, 4.0 * gain) : 4.0 * gain;
  }

  // An edge leads out of the shape. A seam, where two edges of an opaque body meet, lies between higher flanks.
  float edge = smoothstep(0.0, 1.0, (alpha - bottom) / (alpha - 0.8 * threshold));
  float seam = smoothstep(0.0, 0.15, (flanks - alpha) / (1.0 - alpha)) * smoothstep(0.9, FX_OPAQUE, top);
  return mix(1.0, alpha / top, max(edge, seam));
}
