int VERTEX_ID;
int INSTANCE_ID = 0;
vec4 INSTANCE_CUSTOM = vec4(0), CUSTOM0 = vec4(0), CUSTOM1 = vec4(0);
float POINT_SIZE = 1.0;
