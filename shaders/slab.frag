#version 330 core

uniform sampler2D art;
uniform vec2 art_scale;  // texture units to a unit of the slab
uniform vec3 half_size;
uniform int sides;
uniform float cap;
uniform float margin;
uniform float opacity;
uniform vec3 light;
uniform vec4 eye;  // towards the camera from p is eye.xyz - eye.w * p

in vec3 local;
in vec3 normal;
in vec3 position;

out vec4 color;

// PART is one of these. A software renderer runs every branch that is not known when it compiles.
const int SHADOW = 0, HIDDEN_CAP = 1, SIDE = 3;
const vec3 BOARD = vec3(0.80, 0.72, 0.58);
const vec3 PAPER = vec3(1.0, 0.965, 0.875);
const vec3 INK = vec3(0.11, 0.086, 0.15);

// 1 where `depth` is positive and 0 where it is negative, with a pixel of blend between.
float covered(float depth) {
  return clamp(depth / max(length(vec2(dFdx(depth), dFdy(depth))), 1e-6) + 0.5, 0.0, 1.0);
}

void main() {
  vec2 room = half_size.xy - abs(local.xy);
  float depth = sides == 4 ? min(room.x, room.y) : half_size.x - length(local.xy);

  if (PART == SHADOW) {
    vec2 soft = smoothstep(-margin, margin, sides == 4 ? room : vec2(depth, margin));
    color = vec4(0.0, 0.0, 0.0, opacity * soft.x * soft.y);
    return;
  }

  vec3 n = normalize(normal);
  vec3 to_eye = normalize(eye.xyz - eye.w * position);
  float lit = 0.66 + 0.34 * max(-dot(n, light), 0.0) / light.z;
  vec3 paint = BOARD * 0.7;
  float alpha = covered(depth);
  if (PART == SIDE) {
    paint = BOARD * lit * (0.95 + 0.05 * cos(local.z / half_size.z * 9.0));
    alpha = covered(half_size.z - abs(local.z)) * covered(dot(n, to_eye));
  } else if (PART != HIDDEN_CAP) {
    vec4 texel = texture(art, 0.5 + local.xy * art_scale * vec2(-cap, 1.0), -0.6);
    float rim = min(half_size.x, half_size.y) * 0.075;
    paint = texel.rgb + PAPER * (1.0 - texel.a);
    if (cap < 0.0) paint = mix(mix(PAPER, INK, covered(depth - rim)), paint, covered(depth - rim * 1.3));
    float sheen = pow(max(dot(reflect(light, n), to_eye), 0.0), 24.0);
    paint = min(paint * lit + 0.1 * sheen, 1.0);
  }
  color = vec4(paint, 1.0) * alpha * opacity;
}
