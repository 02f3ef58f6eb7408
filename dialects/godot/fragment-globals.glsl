vec4 FRAGCOORD;
vec2 SCREEN_UV;
const vec2 POINT_COORD = vec2(0.5);
const vec4 REGION_RECT = vec4(0, 0, 1, 1);

// These serve lights, of which there are none.
vec3 NORMAL = vec3(0, 0, 1), NORMAL_MAP, NORMALMAP, LIGHT_VERTEX;
float NORMAL_MAP_DEPTH, NORMALMAP_DEPTH;
vec2 SHADOW_VERTEX;
vec4 SPECULAR_SHININESS = vec4(1);
