#version 330 core
// Lays a picture that was drawn apart over the target, cut along the lines where other planes pass through it.

uniform sampler2D layer;
uniform vec4 creases[16];  // xyz: pixels inside the line; w: 1 if the part across it is painted later
uniform int count;
uniform float opacity;

out vec4 color;

void main() {
  color = texelFetch(layer, ivec2(gl_FragCoord.xy), 0) * opacity;
  for (int i = 0; i < count; ++i) {
    float kept = clamp(dot(creases[i].xyz, vec3(gl_FragCoord.xy, 1.0)) + 0.5, 0.0, 1.0);
    // The first part makes up for what the later one lets through, so that no seam shows between them.
    color *= kept / max(1.0 - creases[i].w * color.a * (1.0 - kept), 1e-4);
  }
}
