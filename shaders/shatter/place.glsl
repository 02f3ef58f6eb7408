// The shard's three corners in the picture, as uv.
flat out mat3x2 _corners;
// How far each corner is from the opposite edge, in drawn pixels.
flat out vec3 _heights;
flat out float _crack;
flat out float _light;
flat out float _softness;
flat out float _opacity;

// The progress by which cracks have spread over the whole picture.
const float _CRACKED = 0.14;

// Where a ring meets a spoke, from the point of impact. Spokes stay nearly straight.
vec2 _joint(float ring, float spoke) {
  if (ring == 0.0) return vec2(0);
  if (spoke == u_spokes) spoke = 0.0;
  vec4 random = fxRandom(spoke, ring, u_seed) - 0.5;
  float lean = fxRandom(spoke, 0.0, u_seed).x - 0.5;
  float angle = FX_TURN * (spoke + 0.3 + 0.55 * lean + 0.25 * random.x) / u_spokes;
  float outward = ring == u_rings ? u_rim : pow((ring + 0.6 * random.y) / u_rings, 1.3);
  return fxHeading(angle) * outward * u_radii;
}

// Shards count around the first ring, and then around each half of every further ring.
mat3x2 _shard(float index) {
  int row = int(index) / int(u_spokes) + 1;
  float spoke = float(int(index) % int(u_spokes));
  float ring = float(row / 2);
  // A cell is cut along one diagonal or the other.
  float flip = step(0.5, fxRandom(spoke, ring, u_seed).z);
  vec2 inner = _joint(ring, spoke + flip);
  vec2 outer = _joint(ring + 1.0, spoke + 1.0 - flip);
  vec2 third = row % 2 == 1 ? _joint(ring + 1.0, spoke + flip) : _joint(ring, spoke + 1.0 - flip);
  return mat3x2(third, inner, outer);
}

vec3 _heightsOf(mat3x2 shard) {
  float twiceArea = abs(determinant(mat2(shard[1] - shard[0], shard[2] - shard[0])));
  vec3 edges;
  for (int i = 0; i < 3; i++) edges[i] = distance(shard[(i + 1) % 3], shard[(i + 2) % 3]);
  return twiceArea / edges;
}

mat3x2 fxPlace(float index) {
  vec4 flight = fxRandom(index, 100.0, u_seed);
  vec4 spin = fxRandom(index, 101.0, u_seed);
  vec2 impact = vec2(u_x, u_y) * fxSize;
  mat3x2 shard = _shard(index);
  vec2 middle = shard * vec3(1.0 / 3.0);

  // Near the impact, shards break loose first. Outer ones fly farthest, so that all of them part.
  float outward = min(length(middle / u_radii), 1.0);
  float start = _CRACKED * (0.7 + outward);
  float age = max(u_progress - start, 0.0) / (mix(0.9, 1.0, flight.x) - start);
  if (age >= 1.0) return FX_NO_QUAD;
  float thrown = u_throw * mix(sqrt(outward), flight.y, 0.45) * age * (2.0 - age);
  float fallen = u_fall * mix(0.6, 1.0, flight.z) * age * age * sqrt(age);
  vec2 gone = normalize(middle) * thrown + vec2(0, fallen);

  // Large shards turn less, which keeps them within the overhang.
  float reach = 0.0;
  for (int i = 0; i < 3; i++) reach = max(reach, distance(shard[i], middle));
  float turning = min(u_swing / reach, 5.0) * age;
  float share = mix(0.45, 0.8, spin.x);
  float turn = turning * share * sign(spin.y - 0.5);
  float tumble = turning * (1.0 - share);
  vec2 hinge = fxHeading(FX_TURN * spin.z);

  mat3x2 moved;
  for (int i = 0; i < 3; i++) {
    _corners[i] = (impact + shard[i]) / fxSize;
    vec2 arm = shard[i] - middle;
    arm -= hinge * dot(arm, hinge) * (1.0 - cos(tumble));
    moved[i] = impact + middle + gone + fxRotate(arm, turn);
  }

  _heights = _heightsOf(moved) * fxDensity;
  // Light on the cracks fades as they open, and is faint on a shard that it would swamp.
  float inradius = 1.0 / dot(1.0 / _heights, vec3(1));
  float cracked = smoothstep(0.0, 0.04, u_progress - _CRACKED * outward);
  _crack = cracked * mix(1.0, 0.4, min(5.0 * age, 1.0)) * smoothstep(-1.0, 5.0, inradius);
  _light = sin(2.0 * tumble) * (2.0 * spin.w - 1.0);
  // Shards at rest have hard edges, and so fit together without a seam.
  _softness = clamp(30.0 * age, FX_TINY, 1.0);
  // One that is seen edge-on covers less than a pixel.
  float thickness = min(_heights.x, min(_heights.y, _heights.z));
  _opacity = (1.0 - smoothstep(0.75, 1.0, age)) * min(thickness / _softness, 1.0);
  // The shard is the half of this quad that lies at its first corner.
  return 0.5 * mat3x2(moved[1] - moved[0], moved[2] - moved[0], moved[1] + moved[2]);
}
