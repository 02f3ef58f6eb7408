// Bands are even on this scale, which gives the shadows their share.
float _lightness(vec3 rgb) {
  return pow(fxLuminosity(rgb), 0.8);
}

// The flattened picture so many lengths away. Where that is transparent, `own` stands in.
vec3 _near(vec2 uv, vec2 lengths, vec3 own) {
  vec4 color = u_flat_at(uv + lengths / fxSize);
  return color.rgb + own * (1.0 - color.a);
}

// The luminosity of a pixel's band. The step to the next one is a pixel wide.
float _band(vec2 uv, vec3 own) {
  vec2 pixel = vec2(1.0 / fxDensity, 0);
  vec2 slope = vec2(
    _lightness(_near(uv, pixel.xy, own)) - _lightness(_near(uv, -pixel.xy, own)),
    _lightness(_near(uv, pixel.yx, own)) - _lightness(_near(uv, -pixel.yx, own))
  ) / 2.0;
  float soft = u_crisp ? FX_TINY : clamp(length(slope) * u_levels, 0.01, 1.0);

  float place = _lightness(own) * u_levels;
  float nearestStep = clamp(round(place), 1.0, u_levels - 1.0);
  float band = nearestStep - 1.0 + clamp((place - nearestStep) / soft + 0.5, 0.0, 1.0);
  return pow(mix(0.4, u_levels - 0.2, band / (u_levels - 1.0)) / u_levels, 1.25);
}

// The same hue at another luminosity: scaled, and then paled until it fits.
vec3 _lit(vec3 rgb, float luminosity) {
  // Near black there is little hue to keep, and much noise to raise. Near white, a highlight stays one.
  float own = fxLuminosity(rgb);
  // A vivid colour stops short of its band, or gold would pale to cream.
  float brightest = 1.06 * (own + FX_TINY) / (fxMax(rgb) + FX_TINY);
  float target = mix(min(luminosity, brightest), own, smoothstep(0.96, 0.99, own));
  vec3 scaled = rgb * (target + 0.03) / (own + 0.03);
  float gray = min(fxLuminosity(scaled), 1.0);
  return gray + (scaled - gray) * min((1.0 - gray) / max(fxMax(scaled) - gray, FX_TINY), 1.2);
}

// Ink lies on the darker side of an edge. An edge's contrast says whether it is inked, and a pixel's place on it how much.
float _ink(vec2 uv, vec3 own) {
  float contrast = 0.0;
  float darker = 0.0;
  for (float i = 0.0; i < 4.0; i++) {
    vec2 arm = fxRotate(vec2(1.4 * u_width, 0), i * FX_PI / 4.0);
    vec3 ahead = _near(uv, arm, own);
    vec3 behind = _near(uv, -arm, own);
    float across = fxLuminosity(ahead + behind - 2.0 * own);
    contrast = max(contrast, max(abs(fxLuminosity(ahead - behind)), 0.5 * across));
    darker += across;
  }
  float inked = smoothstep(0.75, 1.25, contrast / u_threshold);
  // Pixel art is all edges, and has its own lines.
  return inked * clamp(0.7 * darker / max(contrast, FX_TINY), 0.0, u_crisp ? 0.3 : 1.0);
}

vec4 fxMain(vec2 uv) {
  vec3 own = fxStraight(u_flat_at(uv));
  vec3 paint = max(_lit(own, _band(uv, own)), 0.0);
  return vec4(mix(paint, u_color.rgb, _ink(uv, own) * u_color.a), 1) * fxSource(uv).a;
}
