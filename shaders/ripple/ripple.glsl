const vec2 _TO_LIGHT = vec2(-0.6, -0.8);

vec4 fxMain(vec2 uv) {
  // In wavelengths.
  vec2 offset = (uv - vec2(u_x, u_y)) * fxSize / u_wavelength;
  float radius = length(offset);
  vec2 outward = offset / max(radius, 0.001);

  // Real rings are never perfect, and they widen as they spread.
  float flaw = sin(1.3 * offset.x + offset.y) + sin(1.7 * offset.y - 0.6 * offset.x);
  float ring = FX_TURN * (2.4 * pow(radius + 1.0, 0.62) - u_phase) + 0.1 * min(radius, 4.0) * flaw;
  // Level at the centre, and dying away with distance.
  float height = smoothstep(0.0, 0.5, radius) / (1.0 + 0.08 * radius) * u_amplitude * fxAmount;
  float slope = height * (sin(ring) + 0.25 * sin(2.0 * ring));

  // The water is calm at the picture's border, so nothing is smeared in from it or pushed out of it.
  vec2 room = min(uv - u_bounds.xy, u_bounds.zw - uv) * fxSize;
  vec4 color = fxSource(uv + outward * slope * min(room / (2.0 * u_amplitude), 1.0) / fxSize);

  // Slopes that face the light glint, and those that face away are shaded. Crests gather light all the way round.
  float facing = clamp(slope / u_wavelength * 8.0 * dot(outward, _TO_LIGHT), -1.0, 1.0);
  float crest = min(height / u_wavelength * 8.0, 1.0) * cos(ring);
  color.rgb *= 1.0 + 0.14 * facing + 0.1 * crest;
  return mix(color, color.aaaa, 0.6 * pow(max(0.8 * facing + 0.45 * crest, 0.0), 4.0));
}
