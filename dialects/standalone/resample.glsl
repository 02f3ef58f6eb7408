uniform bool u_upturn;
uniform bool u_straighten;

void main() {
  fxOut = texture(u_source, vec2(fxUv.x, u_upturn ? 1.0 - fxUv.y : fxUv.y));
  if (u_straighten) fxOut.rgb /= max(fxOut.a, 1e-6);
}
