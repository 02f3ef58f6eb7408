// A blur along a line that takes in only colours like the pixel's own, so that edges stay sharp.
const float _LIKENESS = 40.0;

vec4 fxMain(vec2 uv) {
  vec4 own = fxSource(uv);
  vec4 sum = vec4(0);
  float total = 0.0;
  for (float i = -3.0; i <= 3.0; i++) {
    vec4 near = fxSource(uv + i * u_stride / fxSize);
    float weight = exp(-_LIKENESS * dot(near - own, near - own) - i * i / 8.0);
    sum += near * weight;
    total += weight;
  }
  return sum / total;
}
