// For both stages.
varying vec4 VaryingTexCoord;
varying vec4 VaryingColor;
const vec4 ConstantColor = vec4(1);

// The sRGB transfer function, and its inverse.
vec3 gammaToLinear(vec3 color) {
  vec3 curve = pow(max(color + 0.055, 0.0) / 1.055, vec3(2.4));
  return mix(color / 12.92, curve, step(0.04045, color));
}

vec3 linearToGamma(vec3 color) {
  vec3 curve = 1.055 * pow(max(color, 0.0), vec3(1.0 / 2.4)) - 0.055;
  return mix(color * 12.92, curve, step(0.0031308, color));
}

float gammaToLinear(float value) { return gammaToLinear(vec3(value)).r; }
float linearToGamma(float value) { return linearToGamma(vec3(value)).r; }
vec4 gammaToLinear(vec4 color) { return vec4(gammaToLinear(color.rgb), color.a); }
vec4 linearToGamma(vec4 color) { return vec4(linearToGamma(color.rgb), color.a); }
