// Two numbers from 0 to 1 in an RGBA8 texel, at 16 bits each.
vec4 fxPack(vec2 pair) {
  pair = round(clamp(pair, 0.0, 1.0) * 65535.0);
  return vec4(floor(pair / 256.0), mod(pair, 256.0)) / 255.0;
}

vec2 fxUnpack(vec4 texel) {
  return (texel.xy * 256.0 + texel.zw) / 257.0;
}

// A distance field's value, from -1 inside the shape to 1 outside, as a share of its reach.
float fxDistance(vec4 texel) {
  return fxUnpack(texel).x * 2.0 - 1.0;
}
