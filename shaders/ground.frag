#version 330 core
// Packed earth with a chalk ring, in a pool of light that fades to nothing.

uniform sampler2D grain;
uniform vec3 earth;
uniform vec3 chalk;
uniform float opacity;
uniform float ring;
uniform float reach;

in vec2 position;

out vec4 color;

void main() {
  float radius = length(position);
  float rough = texture(grain, position / 230.0).r;
  float pixel = max(fwidth(radius), 1e-4);
  float line = clamp((2.2 + 1.6 * rough - abs(radius - ring)) / pixel + 0.5, 0.0, 1.0);
  vec3 paint = earth * (0.8 + 0.4 * rough) * (radius < ring ? 1.0 : 0.9);
  paint = mix(min(paint, 1.0), chalk, line * (0.6 + 0.5 * rough));
  color = vec4(paint, 1.0) * opacity * (1.0 - smoothstep(ring, reach, radius));
}
