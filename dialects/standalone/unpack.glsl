// Copies a frame out of its page, texel for texel: upright, untrimmed and in a transparent margin.
// Places count texels of the untrimmed frame.
uniform ivec2 u_origin;
// The corners of the part to copy.
uniform ivec4 u_bounds;
// From a place in the frame to its place in the page.
uniform mat3x2 u_map;

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy) + u_origin;
  bool isInside = all(greaterThanEqual(texel, u_bounds.xy)) && all(lessThan(texel, u_bounds.zw));
  fxOut = isInside ? texelFetch(u_source, ivec2(u_map * vec3(vec2(texel) + 0.5, 1)), 0) : vec4(0);
}
