// Brightness stands for height, on a slab as thick as the picture is opaque.
float _height(vec2 uv) {
  return dot(fxSource(uv), vec4(0.25, 0.5, 0.1, 0.3));
}

vec4 fxMain(vec2 uv) {
  vec4 color = fxSource(uv);
  // The stone's features follow the size of the sprite, more slowly than it grows: a statue has more cracks than a pebble.
  float unit = 2.4 * pow(fxSize.x * fxSize.y, 0.3);
  vec2 p = uv * fxSize / unit;
  float pixel = 1.0 / (unit * fxDensity);
  vec2 toLight = vec2(-0.6, -0.8);
  vec2 d = toLight * max(1.0, unit / 45.0) / fxSize;
  float relief = _height(uv - d) - _height(uv + d) + 0.5 * (_height(uv - 2.5 * d) - _height(uv + 2.5 * d));

  vec4 rough = fxFbm(p * 3.0, u_seed) - 0.5;
  float bumps = rough.x + 0.5 - fxFbm(p * 3.0 + 0.1 * toLight, u_seed).x;
  vec4 grit = fxNoise(uv * fxSize * 0.7, u_seed) - 0.5;

  // Cracks run where the two nearest of some scattered points are equally far.
  vec2 q = p + 0.3 * rough.yz, first = vec2(9), second = first;
  for (int i = 0; i < 9; i++) {
    vec2 cell = floor(q) + vec2(i % 3 - 1, i / 3 - 1);
    vec2 to = cell + fxHash(cell, u_seed).xy - q;
    if (dot(to, to) < dot(first, first)) {
      second = first;
      first = to;
    } else if (dot(to, to) < dot(second, second)) second = to;
  }
  vec2 across = normalize(second - first);
  float gap = dot(first + second, across) / 2.0;
  // They taper and end, and the lip that faces the light catches it. A haze around the sprite has none.
  float open = color.a * clamp(5.0 * (fxNoise(p * 1.3, u_seed).w - 1.0 + 1.2 * u_cracks), 0.0, 1.0);
  float width = open * max(0.016, 0.7 * pixel);
  float crack = clamp((width - gap) / pixel + 0.5, 0.0, open);
  float lip = open * smoothstep(0.0, 1.0, 1.0 - gap / (2.5 * width + pixel)) * dot(across, toLight);

  float shade = 0.34 + 0.36 * dot(color.rgb, vec3(0.3, 0.59, 0.11)) / max(color.a, 0.001);
  shade *= 1.0 + 0.6 * relief + 0.45 * lip + u_grain * (0.7 * rough.w + 1.5 * bumps + 0.36 * grit.x - 3.0 * max(grit.y - 0.34, 0.0));
  // Warm where it is lit, cool in the hollows.
  vec3 stone = shade * (1.0 - 0.72 * crack) * mix(vec3(0.93, 0.97, 1.04), vec3(1.06, 1.01, 0.92), shade + 0.8 * rough.y);
  return vec4(clamp(stone, 0.0, 1.0), 1) * color.a;
}
