#version 330 core
// Packed earth with a chalk ring, which fades to nothing at `reach`. As a street, it is a back lane in the evening sun.
uniform sampler2D grain;
uniform vec3 earth;
uniform vec3 chalk;
uniform float opacity;
uniform float ring;
uniform float reach;
uniform bool is_street;
in vec2 position;
out vec4 color;

// 1 where `depth` is positive and 0 where it is negative, with `pixel` of blend between.
float inside(float depth, float pixel) { return clamp(depth / pixel + 0.5, 0.0, 1.0); }

// From the nearest whole number.
float off_beat(float x) { return abs(fract(x + 0.5) - 0.5); }

// The street is measured in radii of the ring. The boards over the gutter and the stone kerb lie along its far side.
vec3 gutter(vec3 paint, vec2 p, float rough, float pixel) {
  float board = floor(p.x * 3.4 + 0.5);
  float wear = fract(board * 0.618);
  float streak = 0.5 + 0.5 * sin((p.x + 0.012 * sin(p.y * 19.0 + board * 5.0)) * 170.0);
  vec3 wood = earth * vec3(0.72, 0.6, 0.52) * (0.72 + 0.26 * wear + 0.1 * streak + 0.2 * rough);
  wood *= 0.3 + 0.7 * inside(min(off_beat(p.x * 3.4 + 0.5) / 3.4 - 0.006, -1.29 - 0.012 * wear - p.y), pixel);
  vec2 nail = vec2(off_beat(p.x * 6.8 + 0.5) / 6.8, abs(p.y + 1.46) - 0.11);
  wood *= 1.0 - 0.5 * inside(0.008 - length(nail), pixel);
  vec3 stone = vec3(dot(earth, vec3(0.36))) * vec3(1.04, 1.0, 0.96) * (0.72 + 0.6 * rough);
  stone *= 0.55 + 0.45 * inside(off_beat(p.x * 1.3 + 0.2) / 1.3 - 0.005, pixel);
  paint = mix(paint, stone, inside(-1.19 - 0.02 * rough - p.y, pixel));
  return mix(paint, wood, inside(0.18 - abs(p.y + 1.46), pixel));
}

// A cast-iron cover, with two courses of studs round a boss.
vec3 manhole(vec3 paint, vec2 p, float rough, float pixel) {
  float r = length(p);
  float arc = off_beat(atan(p.y, p.x) / 6.2831853 * (r < 0.175 ? 10.0 : 18.0)) * r * (r < 0.175 ? 0.63 : 0.35);
  float stud = min(0.028 - abs(abs(r - 0.175) - 0.04), arc - 0.011);
  float raised = inside(max(max(stud, 0.012 - abs(r - 0.066)), max(0.03 - r, 0.014 - abs(r - 0.278))), pixel);
  vec3 iron = vec3(dot(earth, vec3(0.3))) * vec3(1.0, 0.93, 0.92) * (0.45 + 0.42 * raised + 0.3 * rough);
  paint *= 1.0 - 0.25 * (1.0 - smoothstep(0.3, 0.36, r));
  return mix(paint, iron, inside(0.305 - r, pixel));
}

// Chalk circles to hop along: one foot, both feet, one foot.
float hopscotch(vec2 p) {
  vec2 q = vec2(abs(p.x), abs(p.y));
  return min(abs(length(q - vec2(0.15, 0.0)) - 0.14), abs(length(q - vec2(0.0, 0.255)) - 0.14));
}

// How much sun gets past a slatted fence and two wires.
float sunshine(vec2 p) {
  float along = dot(p, vec2(0.76, 0.65));
  float across = dot(p, vec2(-0.65, 0.76));
  float slat = smoothstep(0.2, 0.32, off_beat(across * 5.2));
  float past_fence = smoothstep(-0.06, 0.06, along + 1.0 + 0.16 * across * across - 0.3 * across);
  float rail = smoothstep(0.02, 0.06, abs(along + 1.36));
  float sag = p.y - 1.72 + 0.62 * p.x + 0.04 * p.x * p.x;
  float wires = smoothstep(0.0, 0.035, abs(abs(sag) - 0.07));
  return mix(slat * rail, 1.0, past_fence) * (0.5 + 0.5 * wires);
}

void main() {
  float radius = length(position);
  float rough = texture(grain, position / 230.0).r;
  float patchy = texture(grain, position / 1900.0).r;
  float pixel = max(fwidth(radius), 1e-4);
  float line = inside(2.2 + 1.6 * rough - abs(radius - ring), pixel);
  vec3 paint = earth * (0.8 + 0.4 * rough) * (radius < ring ? 1.0 : 0.9);
  paint = mix(min(paint, 1.0), chalk, line * (0.6 + 0.5 * rough));
  if (!is_street) {
    color = vec4(paint, 1.0) * opacity * (1.0 - smoothstep(ring, reach, radius));
    return;
  }

  vec2 p = position / ring;
  float blur = max(fwidth(p.x), fwidth(p.y));
  paint *= 0.88 + 0.24 * patchy;
  if (p.y < -1.05) paint = gutter(paint, p - vec2(0.0, 0.11), rough, blur);
  vec2 from_cover = p - vec2(1.36, 0.56);
  if (dot(from_cover, from_cover) < 0.14) paint = manhole(paint, from_cover, rough, blur);
  float hop = inside(0.014 * rough - hopscotch(mat2(0.94, -0.34, 0.34, 0.94) * (p - vec2(-1.36, 0.56))), blur);
  paint = mix(paint, chalk * vec3(1.0, 0.72, 0.74), hop * 0.9 * rough);

  // A pale ground is under dark words, so its shade is light.
  float pale = smoothstep(0.45, 0.8, earth.r);
  vec3 shade = mix(vec3(0.68, 0.66, 0.8), vec3(0.84, 0.85, 0.96), pale);
  vec3 sun = mix(vec3(1.24, 1.08, 0.9), vec3(1.08, 1.02, 0.92), pale);
  float dusk = smoothstep(0.9, 2.3, radius / ring);
  paint *= mix(shade, sun, sunshine(p) * (1.0 - 0.6 * dusk)) * (1.0 - 0.3 * dusk * (1.0 - pale));
  color = vec4(min(paint, 1.0), 1.0) * opacity * (1.0 - smoothstep(0.6 * reach, reach, radius));
}
