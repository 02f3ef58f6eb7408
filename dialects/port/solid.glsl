uniform vec4 u_color;

void main() {
  fxOut = u_color;
}
