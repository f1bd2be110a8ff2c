#version 330 core
// A disc of the plane z = 0, as a fan of 16 corners just outside it.

uniform mat4 lens;
uniform float reach;

out vec2 position;

void main() {
  float angle = 6.2831853 * float(gl_VertexID) / 16.0;
  position = vec2(cos(angle), sin(angle)) * reach * 1.02;
  gl_Position = lens * vec4(position, 0.0, 1.0);
}
