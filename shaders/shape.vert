#version 330 core
// Strokes and fills, already in pixels.

layout(location = 0) in vec2 pixel;
layout(location = 1) in vec4 edge_distances;
layout(location = 2) in vec4 paint;

uniform vec2 target;

out vec4 inside;
flat out vec4 tint;

void main() {
  gl_Position = vec4((pixel / target * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
  inside = edge_distances;
  tint = paint;
}
