// What every built-in shader is given.
const float FX_PI = 3.1415927;
const float FX_TURN = 6.2831853;

// Keeps a divisor from 0.
const float FX_TINY = 1e-5;

// A premultiplied colour's own red, green and blue.
vec3 fxStraight(vec4 color) {
  return color.rgb / max(color.a, FX_TINY);
}

// A parameter's colour, ready to mix with a picture.
vec4 fxPremultiply(vec4 color) {
  return vec4(color.rgb * color.a, color.a);
}

// Brightness by the weights of sRGB, as in CSS filters.
float fxLuma(vec3 rgb) {
  return dot(rgb, vec3(0.2126, 0.7152, 0.0722));
}

// Brightness by the weights of CSS blend modes, which are kinder to red and blue.
float fxLuminosity(vec3 rgb) {
  return dot(rgb, vec3(0.3, 0.59, 0.11));
}

float fxMax(vec3 values) {
  return max(values.x, max(values.y, values.z));
}

// Turns a vector clockwise on the screen.
vec2 fxRotate(vec2 vector, float angle) {
  return vector * cos(angle) + vec2(-vector.y, vector.x) * sin(angle);
}

// The size of a drawn pixel in uv.
vec2 fxPixel() {
  return 1.0 / (fxSize * fxDensity);
}
