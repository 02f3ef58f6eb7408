vec4 fxColor(vec4 color, vec2 uv) {
  vec2 p = uv * fxSize, reel = vec2(0, u_tick * 4096.);
  vec3 rgb = color.rgb / max(color.a, 1e-5);
  float luma = dot(rgb, vec3(.2126, .7152, .0722));
  rgb = mix(rgb, pow(vec3(.04 + .94 * smoothstep(-.12, 1., luma)), vec3(.72, .95, 1.35)) * vec3(1, .97, .88), u_sepia);
  rgb *= 1.03 + .03 * fxHash(reel, u_seed).x - 1.2 * pow(dot(uv - .5, uv - .5), 1.3);
  rgb += (dot(fxHash(p + reel, u_seed), vec4(.25)) - .5) * u_grain * .6;

  // A lane may hold a scratch for some frames, and a cell a speck of dust for one.
  vec4 lane = fxHash(vec2(p.x / 24., u_tick / 4.), u_seed), cell = fxHash(p / 24. + reel, u_seed);
  vec4 rough = fxNoise(vec2(p.x / 24., p.y / 60. + u_tick), u_seed);
  float scratch = max(0., 1. - abs(mod(p.x, 24.) - 3. - 16. * lane.y - 2. * rough.y)) * rough.x;
  rgb = mix(rgb, vec3(step(.35, lane.z)), scratch * step(lane.x + .004, u_scratches * .4) * .8);
  float speck = length(mod(p, 24.) - 5. - 14. * cell.yz + 3. * fxNoise(p / 2., u_seed).xy - 1.5);
  rgb *= 1. - .75 * clamp(2.4 * cell.w - speck, 0., 1.) * step(cell.x + .004, u_scratches * .12);
  return vec4(rgb, 1) * color.a;
}
