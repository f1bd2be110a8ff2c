#version 330 core
// A square of the plane z = 0.

uniform mat4 lens;
uniform float reach;

out vec2 position;

void main() {
  position = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * reach;
  gl_Position = lens * vec4(position, 0.0, 1.0);
}
