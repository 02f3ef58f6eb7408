// The height of the surface in uv, along the front (1) or the back (-1) of the vessel.
float _surface(vec2 uv, float side) {
  float x = (uv.x - 0.5) * u_aspect.x;
  float tipping = (uv.x - 0.5) * sin(2.0 * u_slosh);
  float waves = 0.55 * sin(6.5 * x - side * 3.0 * u_slosh + side) + 0.2 * sin(12.0 * x + side * 4.0 * u_slosh);
  return u_surface + u_swell * (tipping + waves);
}

// How much of a pixel lies past an edge that is so many drawn pixels behind it.
float _past(float pixels) {
  return u_crisp ? step(0.0, pixels) : clamp(pixels + 0.5, 0.0, 1.0);
}

// The light on a bubble. Each column rises at its own pace, and each cell of it may hold one.
float _bubble(vec2 uv) {
  float columns = 2.2 * pow(fxSize.y / u_aspect.y, 0.28);
  vec2 place = uv * u_aspect * columns;
  float pace = 1.0 + step(0.5, fxHash(vec2(place.x, -1), u_seed).x);
  place.y = mod(place.y + pace * u_rise, 256.0);

  vec4 dice = fxHash(place, u_seed);
  float radius = 0.08 + 0.13 * dice.y;
  vec2 centre = vec2(0.35 + 0.3 * dice.z + 0.07 * sin(FX_PI * u_rise + FX_TURN * dice.w), 0.3 + 0.4 * dice.w);
  vec2 offset = (fract(place) - centre) / radius;
  float pixels = radius / columns * fxSize.y / u_aspect.y * fxDensity;
  float skin = 0.2 + 0.5 * dot(offset, offset) + smoothstep(0.0, 1.0, 1.0 - 2.0 * distance(offset, vec2(-0.35)));
  float exists = clamp(8.0 * (0.6 * u_bubbles - dice.x), 0.0, 1.0);
  return exists * min(skin, 1.0) * _past((1.0 - length(offset)) * pixels);
}

vec4 fxColor(vec4 color, vec2 uv) {
  float height = fxSize.y * fxDensity;
  float depth = uv.y - _surface(uv, 1.0);
  float front = _past(depth * height);
  float back = _past((uv.y - _surface(uv, -1.0) + 0.3 * u_swell) * height);

  // The art shows through as light and shade. Deeper down, the colour is richer and darker.
  vec3 art = fxStraight(color);
  float luma = fxLuminosity(art);
  vec3 shade = u_color.rgb * (0.62 + 0.38 * luma) + 0.2 * luma * luma;
  vec3 body = mix(shade * 1.15 + 0.04, shade * (0.35 + 0.45 * u_color.rgb), smoothstep(0.0, 0.7, depth));
  vec3 foam = 0.6 + 0.5 * u_color.rgb;
  body = mix(body, foam, 0.75 * _bubble(uv));
  body = mix(body, foam, 0.8 * (1.0 - _past(depth * height - max(0.012 * height, 1.0))));

  float shown = u_color.a * fxAmount;
  vec3 rgb = mix(art, shade * 0.72, 0.85 * back * (1.0 - front) * shown);
  return vec4(mix(rgb, min(body, 1.0), front * shown), 1) * color.a;
}
