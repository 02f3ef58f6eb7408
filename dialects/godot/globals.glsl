// For both stages.
const float PI = 3.14159265359;
const float TAU = 6.28318530718;
const float E = 2.71828182846;
const bool AT_LIGHT_PASS = false;

vec2 VERTEX;
vec2 UV;
vec4 COLOR = vec4(1);
vec4 MODULATE = vec4(1);

varying vec2 fxVertex;
varying vec2 fxUv;
varying vec4 fxColor;

float fma(float a, float b, float c) { return a * b + c; }
vec2 fma(vec2 a, vec2 b, vec2 c) { return a * b + c; }
vec3 fma(vec3 a, vec3 b, vec3 c) { return a * b + c; }
vec4 fma(vec4 a, vec4 b, vec4 c) { return a * b + c; }
