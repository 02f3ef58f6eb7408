// What particle effects share. Places and sizes are in lengths.

// The quad of a particle that does not show.
const mat3x2 FX_NO_QUAD = mat3x2(0);

// One life of a particle that is born again and again. `id` is new for each life, and `age` runs
// from 0 to 1.
struct FxLife {
  float id;
  float age;
};

// A pace in eighths, near 1. After 256 on the clock, each has gone a multiple of 32.
float fxPace(float index) {
  return float(6 + int(index) % 5) / 8.0;
}

FxLife fxLife(float index, float clock) {
  // Steps of the golden ratio spread births evenly, whatever the count.
  float lives = clock * fxPace(index) + fract(index * 0.618034 + 0.3);
  return FxLife(index * 32.0 + mod(floor(lives), 32.0), fract(lives));
}

// Four numbers between 0 and 1 for a particle. Each `draw` gives four more.
vec4 fxRandom(float id, float draw, float seed) {
  return (fxHash(vec2(id, draw), seed) * 255.0 + 0.5) / 256.0;
}

// Whether the particle may be born at `uv`: always, or by a chance that a mask gives.
bool fxMayBeBorn(float id, vec2 uv, float seed) {
  return fxRandom(id, -1.0, seed).x < fxWithin(uv);
}

// Finds a random uv where the picture is at least half opaque, as often as a mask is bright there. A
// picture that is mostly transparent or masked may give none. Each `search`, from 1 up, finds another.
bool fxFindOpaque(float id, float search, float seed, out vec2 uv) {
  for (float i = 0.0; i < FX_TRIES; i++) {
    vec4 random = fxRandom(id, search * FX_TRIES + i, seed);
    uv = random.xy;
    if (random.z < fxWithin(uv) && fxSource(uv).a >= 0.5) return true;
  }
  return false;
}

vec2 fxHeading(float angle) {
  return vec2(cos(angle), sin(angle));
}

// A quad whose first axis lies along the unit vector `heading`.
mat3x2 fxQuad(vec2 center, vec2 halfSize, vec2 heading) {
  return mat3x2(heading * halfSize.x, vec2(-heading.y, heading.x) * halfSize.y, center);
}

// In pixel art, the middle of the pixel at `place`, so that a particle keeps its shape as it moves.
vec2 fxSnap(vec2 place, bool crisp) {
  return crisp ? (floor(place * fxDensity) + 0.5) / fxDensity : place;
}

// How much a shape covers of a pixel that lies this many pixels inside its edge.
float fxCoverage(float inside, bool crisp) {
  return crisp ? step(0.0, inside) : clamp(inside + 0.5, 0.0, 1.0);
}
