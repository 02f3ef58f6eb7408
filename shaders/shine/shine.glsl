vec4 fxColor(vec4 color, vec2 uv) {
  float d = (dot((uv - .5) * u_aspect, u_along) - u_at) / u_width;
  // A broad bar and a thin one behind it, in a soft sheen.
  float light = .5 * (1. - smoothstep(.2, .3, abs(d - .12))) + .45 * (1. - smoothstep(.03, .1, abs(d + .38)))
    + .3 * (1. - smoothstep(0., 1., abs(d)));
  // Bright paint catches more of it than dark lines do, so the drawing shows through.
  vec3 gleam = light * u_color.a * fxAmount * u_color.rgb;
  return vec4(color.rgb + gleam * (.7 * color.a - .3 * color.rgb + .3 * color.g), color.a);
}
