#version 330 core
// The atlas and the tint are premultiplied, and so is the result.
// A batch defines only what some sprite in it needs: SMOOTH, NEAREST, TINTED, ROUNDED.

uniform sampler2D atlas;
uniform vec2 atlas_size;

in vec2 atlas_point;
#ifdef SMOOTH
in vec4 inside;
#endif
#ifdef NEAREST
flat in vec2 sharpness;
#endif
#ifdef TINTED
flat in vec4 tint;
#endif

#ifdef ROUNDED
uniform vec2 radius;  // of the corners, in fractions of the size
in vec2 fraction;
#endif
out vec4 color;

void main() {
  vec2 at = atlas_point;
#ifdef NEAREST
  // Squeeze the blend between two texels into one pixel, so that pixel art
  // keeps square texels without jagged borders.
  vec2 border = floor(at * atlas_size + 0.5);
  at = (border + clamp((at * atlas_size - border) * sharpness, -0.5, 0.5)) / atlas_size;
#endif
  color = texture(atlas, at);
#ifdef ROUNDED
  // In radii from the centre of the nearest corner's circle.
  vec2 beyond = (abs(fraction - 0.5) - 0.5) / radius + 1.0;
  float far = length(beyond);
  float per_pixel = length(vec2(dFdx(far), dFdy(far)));
  if (min(beyond.x, beyond.y) > 0.0) color *= clamp(0.5 + (1.0 - far) / max(per_pixel, 1e-9), 0.0, 1.0);
#endif
#ifdef TINTED
  color *= tint;
#endif
#ifdef SMOOTH
  // How much of this pixel lies between each pair of opposite edges.
  vec4 edge = clamp(inside, 0.0, 1.0);
  vec2 covered = max(edge.xy + edge.zw - 1.0, 0.0);
  color *= covered.x * covered.y;
#endif
}
