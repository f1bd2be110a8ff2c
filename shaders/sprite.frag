#version 330 core
// The atlas and the tint are premultiplied, and so is the result.

uniform sampler2D atlas;
uniform vec2 atlas_size;

in vec4 inside;
in vec2 texel;
flat in vec4 texel_limits;
flat in vec2 sharpness;
flat in vec4 tint;

out vec4 color;

void main() {
  // The nearest filter squeezes the blend between two texels into one pixel,
  // so that pixel art keeps square texels without jagged borders.
  vec2 border = floor(texel + 0.5);
  vec2 at = border + clamp((texel - border) * sharpness, -0.5, 0.5);
  at = clamp(at, texel_limits.xy, texel_limits.zw);

  // How much of this pixel lies between each pair of opposite edges.
  vec4 edge = clamp(inside + 0.5, 0.0, 1.0);
  vec2 covered = max(edge.xy + edge.zw - 1.0, 0.0);

  color = texture(atlas, at / atlas_size) * tint * (covered.x * covered.y);
}
