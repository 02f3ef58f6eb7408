vec4 _over(vec4 below, vec3 rgb, float alpha) {
  return mix(below, vec4(rgb, 1), clamp(alpha, 0.0, 1.0));
}

// The art's colour. Where it is transparent, `own` stands in.
vec3 _art(vec2 uv, vec4 own) {
  vec4 color = fxSource(uv);
  return color.rgb + fxStraight(own) * (1.0 - color.a);
}

// A broad reflection and a thin one, as of a window, for each square of the frame.
float _sheen(vec2 uv) {
  float place = dot((uv - 0.5) * u_aspect, -u_light);
  float across = fract(0.8 * place + 0.5) - 0.5;
  float broad = smoothstep(-0.34, -0.12, across) * (1.0 - smoothstep(-0.12, -0.11, across));
  float thin = 1.0 - smoothstep(0.012, 0.02, abs(across + 0.06));
  return broad + 0.6 * thin;
}

vec4 fxMain(vec2 uv) {
  vec4 color = fxSource(uv);
  vec4 field = u_field_at(uv);
  float depth = -fxDistance(field) * u_reach;
  float steep = fxShoulder(-depth, u_width);
  vec2 outward = fxGradient(field);
  float facing = dot(outward, u_light);

  // The edge is a lens: it shows what lies farther in.
  vec2 seen = uv - outward * steep * steep * u_width * u_strength / fxSize;
  vec3 art = _art(seen, color);
  float luma = fxLuminosity(art);
  vec3 tint = mix(vec3(1), u_color.rgb, u_color.a);
  vec3 deep = 0.6 * pow(tint, vec3(3));

  // The art is a tinted trace within it, and the glass is denser where it is seen edge on.
  vec3 trace = mix(deep, mix(tint * tint, 0.3 + 0.7 * tint, luma * luma), smoothstep(0.05, 0.55, luma));
  // Its dark lines are denser, so that it still reads on a light page.
  float density = min(u_opacity * mix(2.0, 1.0, smoothstep(0.1, 0.4, luma)), 1.0);
  vec4 glass = vec4(mix(trace, art, u_opacity * u_opacity), 1) * density;
  glass = _over(glass, mix(deep, tint, 0.8 - 0.45 * facing), 0.55 * steep * steep);
  glass = _over(glass, 0.7 + 0.3 * tint, 0.32 * _sheen(uv) * (1.0 - 0.6 * steep));
  // The art's own edges are etched in, and catch the light.
  float etched = luma - fxLuminosity(_art(seen + u_light / fxSize, color));
  glass = _over(glass, etched > 0.0 ? vec3(1) : deep, 1.1 * abs(etched) * (1.0 - steep));

  // A fine line holds the shape on any background.
  glass = _over(glass, mix(deep, tint, 0.12), clamp(1.5 - depth, 0.0, 0.9) * min(1.4 * length(outward), 1.0));
  // Light glints on the near shoulder, and gathers in the far one.
  float shoulder = smoothstep(0.35, 0.7, steep) * smoothstep(0.0, 1.0, depth);
  glass = _over(glass, vec3(1), shoulder * smoothstep(0.1, 0.65, facing));
  glass = _over(glass, 0.5 + 0.55 * tint, 0.85 * shoulder * steep * smoothstep(0.2, 0.9, -facing));
  return mix(color, glass * color.a, fxAmount);
}
