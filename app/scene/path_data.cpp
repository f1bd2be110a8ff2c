#include "scene/path_data.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "base/scanner.hpp"

namespace skewlab {
namespace {

/// SVG's arc from `from` to `to`. Radii that are too small grow until they reach.
void add_svg_arc(Contours& contours, Vec2 from, Vec2 to, Vec2 radii, Degrees tilt, bool large,
                 bool clockwise) {
  const Affine shape = rotation(tilt) * scaling(glm::abs(radii));
  const std::optional<Affine> back = inverse(shape);
  if (from == to) return;
  if (!back) return contours.push_back({Segment::Verb::Line, {to}});
  // Where the ellipse is a unit circle, the chord is twice this.
  const Vec2 half = back->linear * (to - from) / 2.0;
  const double growth = std::max(1.0, glm::length(half));
  const Vec2 chord = half / growth;
  const double rise = std::sqrt(std::max(0.0, 1 - glm::dot(chord, chord)));
  const Vec2 centre = perpendicular(unit_or(chord, {1, 0})) * (large == clockwise ? -rise : rise);
  const double short_way = 2 * heading({rise, glm::length(chord)}).value;
  const Mat2 ellipse = shape.linear * growth;
  add_arc(contours, {ellipse, (from + to) / 2.0 + ellipse * centre}, heading(-chord - centre),
          {(large ? 360 - short_way : short_way) * (clockwise ? 1 : -1)});
  contours.back().points[2] = to;
}

class PathReader {
 public:
  explicit PathReader(std::string_view text) : in_(text) {}

  Contours read() {
    char command = 0;
    for (std::size_t count = 0; !in_.at_end(); ++count) {
      const std::size_t start = in_.at;
      if (count > limits::path_segments)
        in_.fail(start,
                 "the path is over the limit of " + format_count(limits::path_segments) + " segments.");
      if (is_letter(in_.peek())) {
        command = in_.peek();
        ++in_.at;
      } else if ((command | 0x20) == 'z') {
        in_.fail(start, "expected a command after Z.");
      }
      if (contours_.empty() && (command | 0x20) != 'm') in_.fail(start, "path data starts with M.");
      if (!segment(command)) in_.fail(start, "expected one of the commands M L H V C S Q T A Z.");
      // Further pairs after a move are lines.
      if ((command | 0x20) == 'm') command = command == 'M' ? 'L' : 'l';
      in_.take(",");
    }
    return std::move(contours_);
  }

 private:
  double number() {
    in_.take(",");
    const std::size_t start = in_.skip();
    const std::optional<double> value = in_.number();
    if (!value) in_.fail(start, "expected a number.");
    if (std::abs(*value) > 1e9) in_.fail(start, "this number is over the limit of 1e9.");
    return *value;
  }

  bool flag() {
    in_.take(",");
    if (in_.take("1")) return true;
    // A live value may be -0.
    if (!in_.take("0")) in_.fail(in_.at, "expected a flag, 0 or 1.");
    return false;
  }

  bool segment(char command) {
    using enum Segment::Verb;
    const Vec2 base = (command & 0x20) != 0 ? pen_ : Vec2{0};
    const auto point = [&] {
      const double x = number();
      return base + Vec2{x, number()};
    };
    const char letter = static_cast<char>(command | 0x20);
    const auto mirrored = [&](std::string_view after) {
      return after.find(last_letter_) != std::string_view::npos ? 2.0 * pen_ - control_ : pen_;
    };
    if (letter != 'm' && last_letter_ == 'z') contours_.push_back({Move, {pen_}});
    switch (letter) {
      case 'm': contours_.push_back({Move, {start_ = point()}}); break;
      case 'l': contours_.push_back({Line, {point()}}); break;
      case 'h': contours_.push_back({Line, {Vec2{base.x + number(), pen_.y}}}); break;
      case 'v': contours_.push_back({Line, {Vec2{pen_.x, base.y + number()}}}); break;
      case 'c': contours_.push_back({Cubic, {point(), control_ = point(), point()}}); break;
      case 's': contours_.push_back({Cubic, {mirrored("cs"), control_ = point(), point()}}); break;
      case 'q': contours_.push_back({Quad, {control_ = point(), point()}}); break;
      case 't': contours_.push_back({Quad, {control_ = mirrored("qt"), point()}}); break;
      case 'z': contours_.push_back({Close}); break;
      case 'a': {
        const std::array numbers{number(), number(), number()};
        const std::array flags{flag(), flag()};
        add_svg_arc(contours_, pen_, point(), {numbers[0], numbers[1]}, {numbers[2]}, flags[0], flags[1]);
        break;
      }
      default: return false;
    }
    pen_ = letter == 'z' ? start_ : contours_.back().used().back();
    last_letter_ = letter;
    return true;
  }

  Scanner in_;
  Contours contours_;
  Vec2 pen_{0};
  Vec2 start_{0};
  Vec2 control_{0};
  char last_letter_ = 'm';
};

}  // namespace

Contours parse_path_data(std::string_view text) { return PathReader(text).read(); }

}  // namespace skewlab
