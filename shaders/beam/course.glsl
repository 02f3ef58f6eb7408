// A beam's course is measured from the shape's core: a line along the middle of its bounds. Unless
// the shape is long, that is a point. Places are in lengths.

// How many rays fan out from the core, clockwise from straight up.
const float FX_RAYS = 256.0;
// How far the core stops short of the ends of the bounds, in its radii.
const float FX_CORE_INSET = 1.5;
// How long the rays are, in the core's radii: past the corners of the bounds.
const float FX_RAY_REACH = 1.9;
// The most outline that lies between two rays, in arcs of that radius. More is a leap between parts.
const float FX_STEEPEST = 8.0;

struct FxCore {
  vec2 center;
  // From the centre to an end. One of the two is 0.
  vec2 arm;
  // From the core to the nearer sides of the bounds.
  float radius;
};

// `bounds` is the texel of bounds.glsl. `box` is the picture's corner and size.
FxCore fxCore(vec4 bounds, vec4 box) {
  vec2 halfSize = 0.5 * (bounds.zw - bounds.xy) * box.zw;
  float radius = min(halfSize.x, halfSize.y);
  vec2 center = box.xy + 0.5 * (bounds.xy + bounds.zw) * box.zw;
  return FxCore(center, max(halfSize - FX_CORE_INSET * radius, 0.0), radius);
}

vec2 fxRay(float index) {
  float angle = FX_TURN * index / FX_RAYS;
  return vec2(sin(angle), -cos(angle));
}

// A table is a picture of one row, at the frame's corner.
vec2 fxTableUv(float index) {
  return vec2(index + 0.5, 0.5) * fxPixel();
}

float fxTableIndex(vec2 uv) {
  return floor(uv.x / fxPixel().x);
}
