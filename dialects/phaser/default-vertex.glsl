attribute vec2 inPosition;
attribute vec2 inTexCoord;
varying vec2 outTexCoord;
varying vec2 outFragCoord;
varying vec2 fragCoord;
varying vec4 outTint;
varying float outTintEffect;
varying float outTexId;

void main() {
  gl_Position = vec4(inPosition, 0, 1);
  outTexCoord = inTexCoord;
  outFragCoord = (inPosition + 1.0) / 2.0;
  fragCoord = outFragCoord * fxScreen.xy;
  outTint = vec4(1);
  outTintEffect = 0.0;
  outTexId = 0.0;
}
