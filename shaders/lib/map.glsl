vec4 fxWeightedTexel(sampler2D map, ivec2 texel) {
  vec4 color = texelFetch(map, clamp(texel, ivec2(0), textureSize(map, 0) - 1), 0);
  return vec4(color.rgb * color.a, color.a);
}

// Reads a map with straight alpha as if it were premultiplied, which bytes cannot hold exactly.
// Beyond the frame, its border goes on.
vec4 fxWeighted(sampler2D map, vec2 uv) {
  vec4 filtered = textureLod(map, uv, 0.0);
  if (filtered.a == 1.0) return filtered;

  vec2 point = uv * vec2(textureSize(map, 0)) - 0.5;
  ivec2 first = ivec2(floor(point));
  vec2 share = fract(point);
  vec4 upper = mix(fxWeightedTexel(map, first), fxWeightedTexel(map, first + ivec2(1, 0)), share.x);
  vec4 lower = mix(fxWeightedTexel(map, first + ivec2(0, 1)), fxWeightedTexel(map, first + 1), share.x);
  return mix(upper, lower, share.y);
}
