// Phaser 4 gives every filter this: a read that is transparent outside the texture.
vec4 boundedSampler(sampler2D image, vec2 uv) {
  vec2 inside = step(abs(uv - 0.5), vec2(0.5));
  return texture(image, uv) * inside.x * inside.y;
}
