// The paper that shows through a screen of dots. They touch at half cover, and then the gaps become dots.
float _paper(float light, vec2 p, float angle) {
  float size = max(u_size, 1.), soft = 1.1 / (size * fxDensity);
  p = cos(mat2(cos(angle), -sin(angle), sin(angle), cos(angle)) * p / size * 6.2832);
  return clamp((light * (1. + soft) - smoothstep(-2.1, 2.1, p.x + p.y)) / soft, 0., 1.);
}

vec4 fxColor(vec4 color, vec2 uv) {
  vec2 p = (uv - .5) * fxSize;
  vec3 rgb = color.rgb / max(color.a, 1e-5);
  // In colour, one screen prints a deep shade of each pixel over a pale one.
  float paper = _paper(dot(rgb, vec3(.2126, .7152, .0722)), p, u_angle);
  if (u_mode < 2.) return vec4(u_mode < 1. ? mix(rgb * (.35 + .45 * rgb), rgb * (1.75 - .75 * rgb), paper) : vec3(paper), 1) * color.a;
  // Black ink takes the darks, and the others keep the angles from it that printers use against moiré.
  float key = min(1., max(rgb.r, max(rgb.g, rgb.b)) * 1.4);
  rgb /= max(key, 1e-5);
  for (int i = 0; i < 3; i++) rgb[i] = _paper(rgb[i], p, u_angle + vec3(-.5236, .5236, .7854)[i]);
  return vec4(rgb * _paper(key, p, u_angle), 1) * color.a;
}
