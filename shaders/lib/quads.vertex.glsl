// The end of a vertex shader for quads: it puts each corner where the effect's fxPlace says.

// The pass's rectangle in drawn pixels: its corner and its size.
uniform vec4 fxRect;
// As in every pass: the origin of gl_FragCoord with its scale to uv, and the uv at that origin.
uniform vec4 fxGrid;
uniform vec2 fxStart;

flat out vec2 fxOrigin;
flat out mat3x2 fxToPoint;
flat out vec4 fxToUv;
flat out vec2 fxFootprint;

// Two triangles.
const vec2 CORNERS[6] = vec2[](
  vec2(-1, -1), vec2(1, -1), vec2(-1, 1),
  vec2(-1, 1), vec2(1, -1), vec2(1, 1)
);

// In square pixels. A quad that is smaller shows nothing, and has no inverse to speak of.
const float LEAST_AREA = 1e-4;

void main() {
  mat3x2 quad = fxPlace(float(gl_VertexID / 6)) * fxDensity;
  mat2 axes = mat2(quad);
  if (abs(determinant(axes)) < LEAST_AREA) {
    gl_Position = vec4(2, 2, 2, 1);
    return;
  }

  // The canvas holds its bottom row first, and a target its top row.
  float down = sign(fxGrid.w);
  vec2 center = quad[2] - fxRect.xy;
  mat2 toPoint = inverse(axes);
  fxOrigin = fxGrid.xy;
  fxToPoint = mat3x2(toPoint[0], toPoint[1] * down, -(toPoint * center));
  fxToUv = vec4(fxGrid.zw, fxStart);
  fxFootprint = sqrt(toPoint[0] * toPoint[0] + toPoint[1] * toPoint[1]);

  // A pixel more on each side leaves room for a soft edge.
  vec2 corner = center + axes * (CORNERS[gl_VertexID % 6] * (1.0 + fxFootprint));
  gl_Position = vec4((corner / fxRect.zw * 2.0 - 1.0) * vec2(1, down), 0, 1);
}
