varying vec2 fxUv;

// Shadertoy ignores the alpha that a shader writes, so many write anything. A shader that reads
// the picture once moves pixels, and alpha moves with them; any other keeps the picture's outline.
void main() {
  vec4 fxColor = vec4(0, 0, 0, 1);
  vec2 fxPoint = gl_FragCoord.xy;
  mainImage(fxColor, fxPoint);
  if (fxReads != 1) fxAlpha = fxOwnAlpha(fxUv);
  gl_FragColor = vec4(clamp(fxColor.rgb, 0.0, 1.0), 1) * fxAlpha;
}
