// For each ray, how far out the shape ends, as a share of its reach. A ray that misses it gives 0.
const float _STEPS = 64.0;
const int _HALVINGS = 8;

bool _isInside(vec2 place) {
  return fxSource(place / fxSize).a >= u_threshold;
}

vec4 fxMain(vec2 uv) {
  FxCore core = fxCore(u_bounds_at(fxTableUv(0.0)), u_box);
  // A little off the axes, so that each ray starts from one end of the core.
  vec2 ray = fxRay(fxTableIndex(uv) + 0.01);
  vec2 start = core.center + core.arm * sign(ray);
  ray *= FX_RAY_REACH * core.radius;

  float stride = 1.0 / _STEPS;
  float inside = 1.0;
  while (inside > 0.0 && !_isInside(start + inside * ray)) inside -= stride;
  if (inside <= 0.0) return vec4(0);

  for (int i = 0; i < _HALVINGS; i++) {
    stride /= 2.0;
    if (_isInside(start + (inside + stride) * ray)) inside += stride;
  }
  return fxPack(vec2(inside));
}
