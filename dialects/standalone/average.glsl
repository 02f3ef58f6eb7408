// Each pixel is the mean of a block of the source's texels.
uniform ivec2 u_block;

void main() {
  ivec2 corner = ivec2(gl_FragCoord.xy) * u_block;
  vec4 sum = vec4(0);
  for (int y = 0; y < u_block.y; y++) {
    for (int x = 0; x < u_block.x; x++) {
      vec4 color = texelFetch(u_source, corner + ivec2(x, y), 0);
      sum += min(color, color.a);
    }
  }
  fxOut = sum / float(u_block.x * u_block.y);
}
