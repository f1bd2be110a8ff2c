#version 330 core
// Puts one corner of one sprite on screen. There are no vertex attributes:
// gl_VertexID names the sprite and the corner, and the matrix is uniform data.

struct Sprite {
  vec4 linear;  // a, b, c, d
  vec4 place;   // e, f, width, height
  uvec4 look;   // texel corner, texel size, tint, flags
};

#ifdef BATCHED
layout(std140) uniform Sprites { Sprite sprites[BATCHED]; };
Sprite fetch() { return sprites[gl_VertexID >> 2]; }
#else
uniform uvec4 record[3];  // The same 48 bytes, from one glUniform call.
Sprite fetch() {
  return Sprite(uintBitsToFloat(record[0]), uintBitsToFloat(record[1]), record[2]);
}
#endif

uniform vec3 view;    // stage to pixels: offset x, offset y, scale
uniform vec2 target;  // the framebuffer's size

out vec4 inside;  // pixels inside the left, top, right and bottom edges
out vec2 texel;
flat out vec4 texel_limits;
flat out vec2 sharpness;
flat out vec4 tint;

const uint NEAREST = 1u;
const uint HARD_EDGES = 2u;

vec2 halves(uint bits) { return vec2(bits & 0xffffu, bits >> 16); }

void main() {
  Sprite sprite = fetch();
  mat3x2 M = mat3x2(sprite.linear.xy, sprite.linear.zw, sprite.place.xy);
  vec2 size = sprite.place.zw;
  bool hard = (sprite.look.w & HARD_EDGES) != 0u;

  // The distances, in pixels, between opposite edges.
  float area = abs(M[0].x * M[1].y - M[0].y * M[1].x);
  vec2 span = max(size * view.z * area / vec2(length(M[1]), length(M[0])), 1e-4);

  // Each edge moves out half a pixel, to leave room for its fade.
  vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
  vec2 uv = hard ? corner : corner + (corner - 0.5) / span;

  vec2 stage = M * vec3(uv * size, 1.0);
  vec2 pixel = stage * view.z + view.xy;
  gl_Position = vec4((pixel / target * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);

  inside = hard ? vec4(1.0) : vec4(uv * span, (1.0 - uv) * span);
  vec2 first = halves(sprite.look.x);
  vec2 count = halves(sprite.look.y);
  texel = first + uv * count;
  texel_limits = vec4(first + 0.5, first + count - 0.5);
  sharpness = (sprite.look.w & NEAREST) == 0u ? vec2(1.0) : hard ? vec2(1e4) : max(span / count, 1.0);
  tint = vec4((uvec4(sprite.look.z) >> uvec4(0, 8, 16, 24)) & 0xffu) / 255.0;
}
