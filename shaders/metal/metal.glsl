const float _SATIN = 1.0;
const float _CHROME = 2.0;

// The art's brightness stands for its height. Where a neighbour is transparent, `own` stands in.
float _height(vec2 uv, vec2 lengths, float own) {
  vec4 color = fxSource(uv + lengths / fxSize);
  return fxLuminosity(color.rgb) + own * (1.0 - color.a);
}

// Which way the stamped art slopes down.
vec2 _stampTilt(vec2 uv, float own) {
  float falling = _height(uv, vec2(-u_stamp), own) - _height(uv, vec2(u_stamp), own);
  float rising = _height(uv, vec2(-u_stamp, u_stamp), own) - _height(uv, vec2(u_stamp, -u_stamp), own);
  return vec2(falling + rising, falling - rising);
}

// How much lower the art is than what lies around it. Art that is dark all over, as text often is, has no grooves.
float _sunk(vec2 uv, float own) {
  vec2 arm = vec2(5.0 * u_stamp, 0);
  float across = max(_height(uv, arm.xy, own), _height(uv, -arm.xy, own));
  float down = max(_height(uv, arm.yx, own), _height(uv, -arm.yx, own));
  return smoothstep(0.0, 0.25, max(across, down) - own);
}

// From the darkest tone at 0, through the colour, to white at 1. A metal's shadows are its colour reflected twice.
vec3 _tone(float light) {
  vec3 own = u_color.rgb;
  vec3 twice = own * own / max(fxMax(own), FX_TINY) * vec3(0.96, 1, 1.1);
  vec3 rgb = mix(0.16 * twice * own + vec3(0.03, 0.02, 0.04), 0.66 * twice, smoothstep(-0.1, 0.38, light));
  rgb = mix(rgb, own, smoothstep(0.3, 0.62, light));
  return mix(rgb, 0.9 + 0.14 * own, smoothstep(0.56, 1.05, light));
}

// What a mirror shows, by how far below the horizon it looks.
vec3 _landscape(float below, float soft) {
  vec3 sky = mix(vec3(0.97, 0.99, 1), vec3(0.4, 0.56, 0.8), smoothstep(0.05, 0.75, -below));
  vec3 ground = mix(vec3(0.14, 0.14, 0.2), vec3(0.93, 0.92, 0.94), smoothstep(0.0, 0.42, below));
  ground *= 1.0 - 0.65 * smoothstep(0.5, 1.1, below);
  return mix(sky, ground, smoothstep(-soft, soft, below));
}

vec4 fxMain(vec2 uv) {
  vec4 color = fxSource(uv);
  vec4 field = u_field_at(uv);
  float luma = fxLuminosity(fxStraight(color));
  float steep = fxShoulder(fxDistance(field) * u_reach, u_width);
  vec2 tilt = fxGradient(field) * steep * (2.0 - steep) + 0.55 * u_strength * _stampTilt(uv, luma);
  tilt /= max(length(tilt), 1.0);
  float facing = dot(tilt, u_light);

  // The face is a little domed, so it mirrors bands of light, which the relief bends.
  float place = dot(uv - 0.5, -u_light * vec2(0.7, 1.2));
  float turn = 10.0 * place - 2.2 * facing + 1.2 + 1.6 * u_strength * (1.0 - luma);
  float bands = cos(turn) + 0.3 * sin(2.0 * turn) + 0.12 * sin(5.0 * turn);
  float gloss = u_finish == _SATIN ? 0.25 : 1.0;
  float glint = gloss * smoothstep(0.35, 0.8, facing);
  // The art's dark lines are grooves. The foot of the edge is dark too, which holds the shape on a white page.
  float groove = 1.0 - u_strength * (1.0 - smoothstep(0.1, 0.4, luma)) * mix(0.15, 1.0, _sunk(uv, luma));
  float foot = 1.0 - 0.5 * pow(steep, 8.0) * (0.4 + 0.6 * length(tilt));
  float light = 0.6 + 0.27 * facing + 0.26 * gloss * bands - 0.1 * place;

  vec3 metal = _tone((light * groove + 0.45 * glint) * foot);
  if (u_finish == _CHROME) {
    float below = 1.5 * (uv.y - 0.55) - 0.4 * facing + 0.03 * sin(7.0 * uv.x) + 0.12 * u_strength * (0.5 - luma);
    vec3 mirrored = _landscape(below, 0.02 + 0.3 * length(tilt)) * (1.0 + 0.35 * min(facing, 0.0));
    metal = mix(mirrored * groove, vec3(1), 0.7 * glint) * foot;
  }
  return vec4(mix(color.rgb, min(metal, 1.0) * color.a, u_color.a * fxAmount), color.a);
}
