#version 330 core

in vec4 inside;  // pixels inside two pairs of opposite edges: xz and yw
flat in vec4 tint;

#ifdef MASK
uniform sampler2D mask;  // of coverage. `inside` then holds a place in it
#endif

out vec4 color;

void main() {
#ifdef MASK
  color = tint * texelFetch(mask, ivec2(inside.xy), 0).r;
#else
  vec4 edge = clamp(inside + 0.5, 0.0, 1.0);
  vec2 covered = max(edge.xy + edge.zw - 1.0, 0.0);
  color = tint * (covered.x * covered.y);
#endif
}
