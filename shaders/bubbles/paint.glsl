flat in float _pop;
flat in float _opacity;

const vec2 _GLINT = vec2(-0.36, -0.42);

vec4 fxPaint(vec2 point, vec2 uv) {
  float radius = length(point);
  float pixel = fxFootprint.x;
  float inside = fxCoverage((1.0 - radius) / pixel, u_crisp);

  // A film shows most where it is seen edge-on.
  float rimWidth = max(0.07, 0.95 * pixel);
  float rim = fxCoverage((radius - 1.0 + rimWidth) / pixel, u_crisp);
  float film = u_crisp ? 0.25 : 0.1 + 0.45 * pow(radius, 4.0);
  vec4 bubble = vec4(u_color.rgb, 1) * mix(film * (1.0 - _pop), 0.92, rim);

  // The light glints at the upper left, and gathers in an arc on the far side.
  float glint = fxCoverage((0.19 - distance(point, _GLINT)) / pixel + 0.2, u_crisp);
  float farSide = smoothstep(0.45, 0.8, dot(point, vec2(0.64, 0.77)));
  float arc = u_crisp ? 0.0 : 0.6 * farSide * (1.0 - smoothstep(0.76, 0.88, radius));
  float light = 0.95 * max(glint, arc) * (1.0 - _pop);
  return mix(bubble, vec4(1), light) * inside * _opacity;
}
