// Places one quad for each piece. `u_quads` holds the bits of a float in each texel: see quads.ts.

// The pass's rectangle in drawn pixels, and the grid of gl_FragCoord, as in every pass.
uniform vec4 fxRect;
uniform vec4 fxGrid;

out vec2 _uv;
flat out vec4 _tint;
flat out vec4 _look;

const vec2 _CORNERS[6] = vec2[](vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(0, 1), vec2(1, 0), vec2(1, 1));

float _field(int field) {
  int index = gl_VertexID / 6 * 16 + field;
  int width = textureSize(u_quads, 0).x;
  uvec4 bytes = uvec4(texelFetch(u_quads, ivec2(index % width, index / width), 0) * 255.0 + 0.5);
  return uintBitsToFloat(bytes.r | bytes.g << 8 | bytes.b << 16 | bytes.a << 24);
}

vec2 _pair(int field) {
  return vec2(_field(field), _field(field + 1));
}

// Light text lies on a dark ground and gets light hues. Dark text gets deep ones.
vec3 _colorOf(float hue, vec3 text) {
  vec3 pure = 0.5 + 0.5 * cos(6.2832 * (hue - vec3(0, 1, 2) / 3.0));
  pure = (pure - min(pure.r, min(pure.g, pure.b))) / 0.8;
  float light = text.r < 0.0 ? 0.5 : smoothstep(0.2, 0.7, dot(text, vec3(0.2126, 0.7152, 0.0722)));
  return min(mix(pure * vec3(0.85, 0.6, 0.9), 0.38 + pure * 0.7, light), 1.0);
}

void main() {
  vec2 corner = _CORNERS[gl_VertexID % 6];
  vec2 point = _pair(0) + corner.x * _pair(2) + corner.y * _pair(4);
  _uv = _pair(6) + corner * _pair(8);
  _look = vec4(_pair(10), _pair(12));
  _tint = vec4(_colorOf(_field(14), _look.rgb), _field(15));

  // The canvas holds its bottom row first, and a target its top row.
  vec2 inPass = (point * u_scale - fxRect.xy) / fxRect.zw;
  gl_Position = vec4((inPass * 2.0 - 1.0) * vec2(1, sign(fxGrid.w)), 0, 1);
}
