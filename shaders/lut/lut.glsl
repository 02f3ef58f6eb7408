const float _FLIPPED = 1.0;
const float _HALD = 2.0;

// Red runs along a row in every layout, so the sampler mixes it. Green and blue are whole.
vec3 _entry(float red, float green, float blue) {
  bool hald = u_layout == _HALD;
  float run = hald ? green + blue * u_levels : blue;
  float row = floor((run + 0.5) * u_levels / u_size.x);
  float x = run * u_levels - row * u_size.x + red;
  float y = hald ? row : row * u_levels + green;
  return u_image_at((vec2(x, y) + 0.5) / u_size).rgb;
}

vec4 fxColor(vec4 color, vec2 uv) {
  vec3 place = fxStraight(color);
  if (u_layout == _FLIPPED) place.g = 1.0 - place.g;
  place *= u_levels - 1.0;
  vec3 low = min(floor(place), u_levels - 2.0);
  vec3 high = low + 1.0;
  vec3 share = place - low;

  vec3 lessBlue = mix(_entry(place.r, low.g, low.b), _entry(place.r, high.g, low.b), share.g);
  vec3 moreBlue = mix(_entry(place.r, low.g, high.b), _entry(place.r, high.g, high.b), share.g);
  return vec4(mix(lessBlue, moreBlue, share.b), 1) * color.a;
}
