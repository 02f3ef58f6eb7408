in vec2 _uv;
// A colour, and how much of it the text takes.
flat in vec4 _tint;
// The text's own colour, negative where it shows a background, and the opacity.
flat in vec4 _look;

out vec4 fxOut;

void main() {
  vec4 color = fxSource(_uv);
  // A stroke or a shadow of another colour keeps that.
  float unlikeness = _look.r < 0.0 ? 0.0 : distance(color.rgb / max(color.a, 0.001), _look.rgb);
  float share = _tint.a * (1.0 - smoothstep(0.1, 0.5, unlikeness));
  fxOut = vec4(mix(color.rgb, _tint.rgb * color.a, share), color.a) * _look.a;
}
