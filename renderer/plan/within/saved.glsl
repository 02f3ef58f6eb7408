// A pixel's colour before the masked shaders that are fused into this program.
vec4 fxSaved;
