// An arc is the outline as seen through jagged noise. Each of two takes its own channels of the same noises.

// Noise from -1 to 1 that is flat within each triangle of a lattice, so that a line bent by it is a zigzag.
vec4 _jagged(vec2 place) {
  vec2 cell = mod(floor(place), 256.0);
  vec2 within = fract(place);
  vec2 corner = within.x > within.y ? vec2(1, 0) : vec2(0, 1);
  float most = max(within.x, within.y);
  float least = min(within.x, within.y);
  vec4 noise = (1.0 - most) * fxHash(cell, u_seed)
    + (most - least) * fxHash(mod(cell + corner, 256.0), u_seed)
    + least * fxHash(mod(cell + 1.0, 256.0), u_seed);
  return 2.0 * noise - 1.0;
}

// In lengths.
float _outside(vec2 uv) {
  return fxDistance(u_field_at(uv)) * u_reach;
}

// An arc's white core in x, and its halo in y.
vec2 _arc(vec2 uv, vec2 bend, float alive) {
  float away = abs(_outside(uv + bend * u_jag / fxSize) - 0.25 * u_jag);
  float halfWidth = (0.5 + 0.04 * u_jag) * alive;
  float core = clamp((halfWidth - away) * fxDensity + 0.5, 0.0, min(3.0 * alive, 1.0));
  float halo = 1.2 * exp(-away / (2.2 * halfWidth + 0.3)) + 0.3 * exp(-away / (0.7 * u_jag));
  // In pixel art an arc is whole pixels, white where it is strongest, with little halo.
  if (u_crisp) return step(away, 0.55) * step(vec2(0.9, 0.25), vec2(alive)) + vec2(0, 0.3 * halo * alive);
  // Only a strong arc is white, and within a sheath of colour: white alone would vanish on a light page.
  float sheath = clamp((halfWidth + 0.7 - away) * fxDensity + 0.5, 0.0, min(2.0 * alive, 0.9));
  return vec2(core * smoothstep(0.3, 0.9, alive), max(halo * alive, sheath));
}

vec4 fxMain(vec2 uv) {
  vec2 place = uv * fxSize / u_jag;
  // The layers drift against each other, so an arc writhes. Whole-numbered rates keep the loop seamless.
  vec4 bend = 0.62 * _jagged(0.42 * place + u_drift * vec2(3, -2))
    + 0.28 * _jagged(mat2(0.9, 0.6, -0.6, 0.9) * place + u_drift * vec2(-7, 5))
    + 0.1 * _jagged(mat2(1.2, -2.7, 2.7, 1.2) * place + u_drift * vec2(11, 13));
  vec2 charge = vec2(
    fxNoise(0.16 * place + u_drift * vec2(1, 2), u_seed).x,
    fxNoise(0.16 * place + u_drift * vec2(-2, -1), u_seed).y
  );
  float extent = (0.95 + 0.35 * u_strength) * u_strength * mix(0.7, 1.0, fxAmount);
  vec2 alive = smoothstep(0.0, 0.22, charge - 1.0 + extent) * fxAmount;
  vec2 light = max(_arc(uv, bend.xy, alive.x), _arc(uv, bend.zw, alive.y));

  // The halo meets nothing before the canvas ends.
  light *= u_color.a * (1.0 - smoothstep(0.5, 0.95, abs(_outside(uv)) / u_halo));

  // Over the art it is fainter, so that a face or a word stays clear.
  vec4 color = fxSource(uv);
  light = min(light, 1.0) * (1.0 - vec2(0.55, 0.75) * color.a);
  color = mix(color, vec4(u_color.rgb, 1), light.y);
  return mix(color, vec4(0.85 + 0.15 * u_color.rgb, 1), light.x);
}
