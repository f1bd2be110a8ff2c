#version 330 core
// One part of a thin box or disc. Its corners go through the three rotation matrices here.

uniform mat3 Rx, Ry, Rz;
uniform vec3 centre;
uniform vec3 half_size;
uniform int sides;  // 4 for a box, more for a disc
uniform float cap;     // -1 for the face, 1 for the back
uniform float margin;  // room around the shape for its soft edge
uniform float floor_z;
uniform vec3 light;  // the way that light travels
uniform mat4 lens;   // space to clip coordinates

out vec3 local;
out vec3 normal;
out vec3 position;

const int SHADOW = 0, SIDE = 3;
const vec2 QUAD[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(-1, 1), vec2(-1, 1), vec2(1, -1), vec2(1, 1));

vec2 around(float step) {
  float angle = 6.2831853 * step / float(sides);
  return vec2(cos(angle), sin(angle));
}

void main() {
  vec2 corner = QUAD[gl_VertexID % 6];
  local = vec3(corner * (half_size.xy + margin), cap * half_size.z);
  normal = vec3(0.0, 0.0, cap);
  if (PART == SIDE) {
    float side = float(gl_VertexID / 6);
    vec2 rim = around(side + corner.x * 0.5);
    local = vec3((sides == 4 ? sign(rim) : rim) * half_size.xy, corner.y * (half_size.z + margin));
    normal = vec3(sides == 4 ? around(side) : rim, 0.0);
  }

  mat3 orientation = Rx * Ry * Rz;
  position = centre + orientation * local;
  normal = orientation * normal;

  if (PART == SHADOW) position += light * (floor_z - position.z) / light.z;
  gl_Position = lens * vec4(position, 1.0);
}
