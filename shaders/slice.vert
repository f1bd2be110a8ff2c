#version 330 core
// One triangle over the whole target. The scissor box cuts it down to the slice.

void main() { gl_Position = vec4(4 * (gl_VertexID & 1) - 1, 2 * (gl_VertexID & 2) - 1, 0.0, 1.0); }
