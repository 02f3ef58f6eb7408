// Four bilinear reads average a pixel's footprint, up to 4 texels wide.
vec4 fxMain(vec2 uv) {
  vec2 falling = u_reach;
  vec2 rising = vec2(u_reach.x, -u_reach.y);
  vec4 sum = fxSource(uv + falling) + fxSource(uv - falling);
  return (sum + fxSource(uv + rising) + fxSource(uv - rising)) / 4.0;
}
