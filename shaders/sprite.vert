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

#ifdef PARENT
uniform vec2 parent[3];  // The columns of a matrix that all the sprites share.
#endif
uniform vec3 view;    // stage to pixels: offset x, offset y, scale
uniform vec2 target;  // the framebuffer's size
uniform vec2 atlas_size;
#ifdef PART
uniform vec4 part;  // the corner and size of what is shown of the picture, in fractions
#else
const vec4 part = vec4(0.0, 0.0, 1.0, 1.0);
#endif

out vec2 atlas_point;
out vec4 inside;  // pixels inside the left, top, right and bottom edges, plus a half
flat out vec2 sharpness;
flat out vec4 tint;
#ifdef ROUNDED
out vec2 fraction;
#endif

vec2 halves(uint bits) { return vec2(bits & 0xffffu, bits >> 16); }

void main() {
  Sprite sprite = fetch();
  mat3x2 M = mat3x2(sprite.linear.xy, sprite.linear.zw, sprite.place.xy);
#ifdef PARENT
  M = mat2(parent[0], parent[1]) * M;
  M[2] += parent[2];
#endif
  vec2 size = sprite.place.zw;
  vec2 uv = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
  bool nearest = (sprite.look.w & 1u) != 0u;
  bool hard = (sprite.look.w & 2u) != 0u;

  // The distances, in pixels, between opposite edges.
  float area = abs(M[0].x * M[1].y - M[0].y * M[1].x);
  vec2 span = max(size * view.z * area / vec2(length(M[1]), length(M[0])), 1e-4);
#ifdef SMOOTH
  // Each edge moves out half a pixel, to leave room for its fade.
  if (!hard) uv += (uv - 0.5) / span;
#endif

#ifdef ROUNDED
  fraction = uv;
#endif
  vec2 stage = M * vec3(uv * size, 1.0);
  vec2 pixel = stage * view.z + view.xy;
  gl_Position = vec4((pixel / target * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);

  // The atlas repeats a picture's edge for two texels, so there is no need to clamp each pixel.
  vec2 count = halves(sprite.look.y);
  vec2 texel = (part.xy + uv * part.zw) * count;
  atlas_point = (halves(sprite.look.x) + clamp(texel, vec2(-1.4), count + 1.4)) / atlas_size;
  inside = hard ? vec4(1.0) : vec4(uv * span, (1.0 - uv) * span) + 0.5;
  sharpness = !nearest ? vec2(1.0) : hard ? vec2(1e4) : max(span / (count * part.zw), 1.0);
  tint = vec4((uvec4(sprite.look.z) >> uvec4(0, 8, 16, 24)) & 0xffu) / 255.0;
}
