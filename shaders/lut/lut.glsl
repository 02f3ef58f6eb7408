// Red runs along a row in every layout, so the sampler mixes it. Green and blue are whole.
vec3 _entry(float red, float green, float blue) {
  bool hald = u_layout > 1.5;
  float run = hald ? green + blue * u_levels : blue, row = floor((run + .5) * u_levels / u_size.x);
  vec2 texel = vec2(run * u_levels - row * u_size.x + red, hald ? row : row * u_levels + green) + .5;
  return u_image_at(texel / u_size).rgb;
}

vec4 fxColor(vec4 color, vec2 uv) {
  vec3 p = color.rgb / max(color.a, 1e-5);
  if (u_layout == 1.) p.g = 1. - p.g;
  p *= u_levels - 1.;
  vec3 low = min(floor(p), u_levels - 2.), f = p - low;
  return vec4(mix(
    mix(_entry(p.r, low.g, low.b), _entry(p.r, low.g + 1., low.b), f.g),
    mix(_entry(p.r, low.g, low.b + 1.), _entry(p.r, low.g + 1., low.b + 1.), f.g), f.b), 1) * color.a;
}
