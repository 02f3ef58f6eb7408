// Puts a copy of the picture behind `front`, moved by a share of the whole shift. The copy fills only what the front
// leaves of its alpha: laid under each other, many copies would harden a soft edge.
vec4 _behind(vec4 front, vec2 uv, float share) {
  vec2 pixels = u_shift * share;
  vec4 copy = fxSource(uv - (u_crisp ? round(pixels) : pixels) * fxPixel());
  float alpha = copy.a * exp(-u_fading * share);
  return front + vec4(fxStraight(copy) * exp(-u_darkening * share), 1) * max(alpha - front.a, 0.0);
}

vec4 fxMain(vec2 uv) {
  vec4 color = fxSource(uv);
  color = _behind(color, uv, u_shares.x);
  color = _behind(color, uv, u_shares.y);
  return _behind(color, uv, u_shares.z);
}
