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

// A soft field's gradient. It points out of the shape, and shortens toward a ridge between two edges.
vec2 fxGradient(vec4 texel) {
  return (texel.yw * 255.0 - 128.0) / 127.0;
}

// How steep a rounded shoulder is: 1 at the shape's edge, and 0 from `width` inside it. `away` is negative inside.
float fxShoulder(float away, float width) {
  return clamp(1.0 + away / max(width, FX_TINY), 0.0, 1.0);
}
