#version 330 core
// One triangle over the whole target. The scissor box cuts it down to the facet, and facet.frag finds the edges.
// A bent picture brings its own triangles.

uniform bool bent;
layout(location = 0) in vec4 vertex;  // its place in clip space, then in the picture

out vec2 mesh_uv;

void main() {
  mesh_uv = vertex.zw;
  gl_Position = vec4(bent ? vertex.xy : vec2(4 * (gl_VertexID & 1) - 1, 2 * (gl_VertexID & 2) - 1), 0.0, 1.0);
}
