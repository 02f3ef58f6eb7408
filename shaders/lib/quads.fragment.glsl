// The start of a fragment shader for quads: it asks the effect's fxPaint for each pixel.

flat in vec2 fxOrigin;
flat in mat3x2 fxToPoint;
flat in vec4 fxToUv;
flat in vec2 fxFootprint;

out vec4 fxOut;

vec4 fxPaint(vec2 point, vec2 uv);

// Nothing is interpolated, so that rounding does not depend on the picture's place in an atlas.
void main() {
  vec2 pixel = gl_FragCoord.xy - fxOrigin;
  fxOut = fxHold(fxPaint(fxToPoint * vec3(pixel, 1), pixel * fxToUv.xy + fxToUv.zw));
}
