const vec2 _TO_LIGHT = vec2(-0.6, -0.8);

// Brightness stands for height, on a slab as thick as the picture is opaque.
float _drop(vec2 uv, vec2 offset) {
  return dot(fxSource(uv - offset) - fxSource(uv + offset), vec4(0.25, 0.5, 0.1, 0.3));
}

// Cracks run where the two nearest of some scattered points are equally far.
// Gives the direction across the nearest crack in xy, and the distance to it in z.
vec3 _nearestCrack(vec2 place) {
  vec2 first = vec2(9);
  vec2 second = first;
  for (int i = 0; i < 9; i++) {
    vec2 cell = floor(place) + vec2(i % 3 - 1, i / 3 - 1);
    vec2 point = cell + fxHash(cell, u_seed).xy - place;
    if (dot(point, point) < dot(first, first)) {
      second = first;
      first = point;
    } else if (dot(point, point) < dot(second, second)) {
      second = point;
    }
  }
  vec2 across = normalize(second - first);
  return vec3(across, dot(first + second, across) / 2.0);
}

vec4 fxMain(vec2 uv) {
  vec4 color = fxSource(uv);
  // The stone's features follow the size of the sprite, more slowly than it grows: a statue has more cracks than a pebble.
  float unit = 2.4 * pow(fxSize.x * fxSize.y, 0.3);
  vec2 place = uv * fxSize / unit;
  float pixel = 1.0 / (unit * fxDensity);
  vec2 offset = _TO_LIGHT * max(1.0, unit / 45.0) / fxSize;
  float relief = _drop(uv, offset) + 0.5 * _drop(uv, 2.5 * offset);

  vec4 rough = fxFbm(place * 3.0, u_seed) - 0.5;
  float bumps = rough.x + 0.5 - fxFbm(place * 3.0 + 0.1 * _TO_LIGHT, u_seed).x;
  vec4 grit = fxNoise(uv * fxSize * 0.7, u_seed) - 0.5;
  float grain = 0.7 * rough.w + 1.5 * bumps + 0.36 * grit.x - 3.0 * max(grit.y - 0.34, 0.0);

  // Cracks taper and end, and the lip that faces the light catches it. A haze around the sprite has none.
  vec3 nearest = _nearestCrack(place + 0.3 * rough.yz);
  float open = color.a * clamp(5.0 * (fxNoise(place * 1.3, u_seed).w - 1.0 + 1.2 * u_cracks), 0.0, 1.0);
  float width = open * max(0.016, 0.7 * pixel);
  float crack = clamp((width - nearest.z) / pixel + 0.5, 0.0, open);
  float lip = open * smoothstep(0.0, 1.0, 1.0 - nearest.z / (2.5 * width + pixel)) * dot(nearest.xy, _TO_LIGHT);

  float shade = 0.34 + 0.36 * fxLuminosity(fxStraight(color));
  shade *= 1.0 + 0.6 * relief + 0.45 * lip + u_grain * grain;
  // Warm where it is lit, cool in the hollows.
  vec3 tinge = mix(vec3(0.93, 0.97, 1.04), vec3(1.06, 1.01, 0.92), shade + 0.8 * rough.y);
  return vec4(clamp(shade * (1.0 - 0.72 * crack) * tinge, 0.0, 1.0), 1) * color.a;
}
