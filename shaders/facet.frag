#version 330 core
// A sprite in perspective. The matrix takes each pixel back to its point of the picture, so nothing is
// interpolated. The picture, the tint and the result are premultiplied. app/draw/facet_sampler.cpp is its twin.

uniform bool bent;    // it is triangles, and each has a matrix of its own
uniform mat3 whole;   // from pixels to (u w, v w, w), where u and v run from 0 to 1 over the sprite
uniform vec2 origin;  // the pixel that `whole` counts from
uniform sampler2D picture;
uniform vec2 texels;
uniform vec4 tint;
uniform vec2 radius;  // of the corners, in fractions of the size
uniform bool nearest;
uniform bool hard;

in vec2 mesh_uv;
out vec4 color;

// A pixel covers an ellipse of the picture. Its short axis picks the mipmap, and samples go along its long one.
vec4 sampled(vec2 uv, mat2 per_pixel) {
  mat2 J = mat2(per_pixel[0] * texels, per_pixel[1] * texels);
  mat2 Q = J * transpose(J);
  float mean = 0.5 * (Q[0].x + Q[1].y);
  vec2 lean = vec2(0.5 * (Q[0].x - Q[1].y), Q[0].y);
  float major = sqrt(mean + length(lean));
  float minor = abs(determinant(J)) / max(major, 1e-9);
  vec2 along = lean.x >= 0.0 ? vec2(length(lean) + lean.x, lean.y) : vec2(lean.y, length(lean) - lean.x);
  along /= max(length(along), 1e-20) * texels;

  if (nearest) {
    // As in sprite.frag: the blend between two texels is squeezed into one pixel.
    vec2 border = floor(uv * texels + 0.5);
    vec2 sharpness = hard ? vec2(1e4) : max(inversesqrt(vec2(Q[0].x, Q[1].y)), 1.0);
    uv = (border + clamp((uv * texels - border) * sharpness, -0.5, 0.5)) / texels;
  }
  // One sample is as wide as `minor`. The others make up the rest of `major`, under a tent.
  float width = max(max(minor, major / 12.0), 1.0);
  float spread = 2.0 * max(major - width, 0.0);
  float count = clamp(ceil(spread / width + 0.6), 1.0, 16.0);
  vec4 sum = vec4(0.0);
  float total = 0.0;
  for (float i = 0.5; i < count; i += 1.0) {
    float offset = i / count - 0.5;
    float weight = 0.5 - abs(offset);
    sum += weight * textureLod(picture, uv + along * spread * offset, log2(width) - 0.3);
    total += weight;
  }
  return sum / total;
}

void main() {
  mat3 back = bent ? mat3(dFdx(mesh_uv), 0.0, dFdy(mesh_uv), 0.0, mesh_uv, 1.0) : whole;
  vec3 h = back * vec3(bent ? vec2(0.0) : gl_FragCoord.xy - origin, 1.0);

  // Each edge is a straight line on the screen. Behind the eye, w is negative and no pixel is inside all four.
  vec4 across = vec4(back[0].xy, back[0].z - back[0].xy);
  vec4 down = vec4(back[1].xy, back[1].z - back[1].xy);
  vec4 inside = vec4(h.xy, h.z - h.xy) * inversesqrt(max(across * across + down * down, 1e-30));
  vec4 edge = hard ? step(0.0, inside) : clamp(inside + 0.5, 0.0, 1.0);
  vec2 covered = max(edge.xy + edge.zw - 1.0, 0.0);
  float coverage = covered.x * covered.y;
  if (coverage <= 0.0 || h.z <= 0.0) discard;

  vec2 uv = h.xy / h.z;
  mat2 per_pixel = mat2(back[0].xy - uv * back[0].z, back[1].xy - uv * back[1].z) / h.z;
  if (radius.x > 0.0) {
    // In radii from the centre of the nearest corner's circle.
    vec2 beyond = (abs(uv - 0.5) - 0.5) / radius + 1.0;
    vec2 slope = normalize(beyond) * sign(uv - 0.5) / radius * per_pixel;
    if (min(beyond.x, beyond.y) > 0.0) coverage *= clamp(0.5 + (1.0 - length(beyond)) / length(slope), 0.0, 1.0);
  }
  color = sampled(uv, per_pixel) * tint * coverage;
}
