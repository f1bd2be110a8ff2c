#include "engines/css_rule.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "engines/properties.hpp"
#include "engines/transform_list.hpp"

namespace skewlab::engines {
namespace {

/// In the order in which CSS multiplies them.
constexpr std::array<std::string_view, 5> transform_properties{"translate", "rotate", "scale", "transform",
                                                               "transform-origin"};
constexpr std::size_t origin_property = 4;

bool at_end_of_value(Scanner& in) {
  return in.at_end() || in.peek() == ';' || in.peek() == '}' || in.peek() == '!';
}

std::vector<Quantity> read_up_to_three(Scanner& in, Measure measure, Quantity rest) {
  std::vector<Quantity> values;
  do {
    values.push_back(read_quantity(in, measure));
  } while (values.size() < 3 && !at_end_of_value(in));
  if (values.size() == 1 && measure == Measure::Scale) values.push_back(values[0]);
  values.resize(3, rest);
  if (values[2].share != 0) in.fail(in.at, "a depth cannot be a percentage.");
  return values;
}

/// An angle, with an axis before or after it: x, y, z or three numbers.
std::vector<Quantity> read_rotate_property(Scanner& in) {
  const auto axis = [&]() -> std::vector<Quantity> {
    if (in.take_word("x")) return {{1}, {0}, {0}};
    if (in.take_word("y")) return {{0}, {1}, {0}};
    if (in.take_word("z")) return {{0}, {0}, {1}};
    Scanner ahead = in;
    if (!ahead.number() || !ahead.number()) return {};
    return read_up_to_three(in, Measure::Number, {});
  };
  std::vector<Quantity> values = axis();
  const Quantity angle = read_quantity(in, Measure::Angle);
  if (values.empty()) values = axis();
  if (values.empty()) values = {{0}, {0}, {1}};
  values.push_back(angle);
  return values;
}

std::vector<Quantity> read_origin_property(Scanner& in) {
  const std::size_t start = in.skip();
  std::vector<Quantity> values(3, {0, 0.5});
  values[2] = {};
  // For each of the first two: 'x' or 'y' for a side, 'c' for center, 'n' for a number.
  std::string kinds = "cc";
  for (std::size_t i = 0; i < 3 && (i == 0 || !at_end_of_value(in)); ++i) {
    const std::size_t here = in.skip();
    const std::string word = lowercase(in.word());
    if (const std::optional<double> side = side_named(word); side && i < 2) {
      values[i] = {0, *side};
      if (*side != 0.5) kinds[i] = word == "left" || word == "right" ? 'x' : 'y';
      continue;
    }
    in.at = here;
    values[i] = read_quantity(in, Measure::Length);
    if (i < 2) kinds[i] = 'n';
  }
  if (kinds == "xx" || kinds == "yy" || kinds == "yn" || kinds == "nx" || values[2].share != 0)
    in.fail(start, "an origin is x, then y, then perhaps a depth: left top, or 10px 50%.");
  if (kinds[0] == 'y' || kinds[1] == 'x') std::swap(values[0], values[1]);
  return values;
}

class RuleReader {
 public:
  explicit RuleReader(std::string_view text) : in_(text) {}

  Input read(bool centred) {
    if (starts_with_list()) declaration("transform", in_.skip());
    while (!in_.at_end()) {
      if (in_.take(";") || in_.take("}") || take_selector()) continue;
      const std::size_t start = in_.skip();
      std::string name = lowercase(in_.word());
      while (name.starts_with("--") &&
             (in_.peek() == '-' || in_.peek() == '_' || is_digit(in_.peek()) || is_letter(in_.peek()))) {
        name += in_.peek();
        ++in_.at;
      }
      if (name.empty() || !in_.take(":"))
        in_.fail(start, "expected a function such as rotate(…), or a declaration such as transform: ….");
      declaration(name.starts_with("-webkit-transform") ? name.substr(8) : name, start);
    }
    if (!transforming_rule_)
      in_.fail(0, "there is no transform here. Expected a function such as rotate(…).");
    return result(centred);
  }

 private:
  struct Declared {
    std::vector<Step> steps;
    bool important = false;
  };
  struct Box {
    Vec2 size{0};
    bool padded = false;
    bool border_box = false;
  };

  bool starts_with_list() {
    Scanner ahead = in_;
    ahead.skip();
    const std::string name = lowercase(ahead.word());
    return !name.empty() && (ahead.next() == '(' || (name == "none" && at_end_of_value(ahead)));
  }

  /// Moves to the ; { or } that is next outside brackets and quotes.
  void pass_over_value() {
    for (int depth = 0; !in_.at_end();) {
      const char c = in_.peek();
      if (depth <= 0 && (c == ';' || c == '{' || c == '}')) return;
      if (is_quote(c)) {
        (void)in_.quoted();
        continue;
      }
      depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
      ++in_.at;
    }
  }

  bool take_selector() {
    const std::size_t start = in_.at;
    pass_over_value();
    if (!in_.take("{")) {
      in_.at = start;
      return false;
    }
    boxes_.emplace_back();
    return true;
  }

  void declaration(const std::string& name, std::size_t start) {
    const auto found = std::ranges::find(transform_properties, name);
    if (found == transform_properties.end()) return other_declaration(name, start);
    if (transforming_rule_.value_or(boxes_.size()) != boxes_.size())
      in_.fail(start, "a second rule has a transform. Paste one rule, or one keyframe.");
    transforming_rule_ = boxes_.size();

    Declared declared{steps_of(name)};
    declared.important = in_.take("!");
    if ((declared.important && !in_.take_word("important")) || !at_end_of_value(in_))
      in_.fail(in_.skip(), name == "transform" ? "expected a function such as rotate(…), or a semicolon."
                                               : "expected a semicolon.");
    Declared& slot = declared_.at(found - transform_properties.begin());
    if (declared.important || !slot.important) slot = std::move(declared);
  }

  std::vector<Step> steps_of(const std::string& name) {
    const std::size_t start = in_.skip();
    if (at_end_of_value(in_)) in_.fail(start, "expected a value.");
    if (in_.take_word("initial") || in_.take_word("unset") || in_.take_word("revert")) return {};
    if (name == "transform") return read_steps(in_, Syntax::Css);
    if (name == "transform-origin") return {{"translate3d", read_origin_property(in_), {start}}};
    if (in_.take_word("none")) return {};
    if (name == "translate") return {{"translate3d", read_up_to_three(in_, Measure::Length, {0}), {start}}};
    if (name == "scale") return {{"scale3d", read_up_to_three(in_, Measure::Scale, {1}), {start}}};
    return {{"rotate3d", read_rotate_property(in_), {start}}};
  }

  void other_declaration(const std::string& name, std::size_t start) {
    const bool is_ours = !name.starts_with('-') && !name.starts_with("transition") &&
                         name != "transform-box" && name != "transform-style";
    if (const std::string advice = suggestion(name, transform_properties); is_ours && !advice.empty())
      in_.fail(start, "CSS has no property " + in_quotes(name) + "." + advice);
    const std::size_t value_start = in_.skip();
    pass_over_value();
    const std::string value = lowercase(trim(replace_all(in_.since(value_start), "!important", "")));
    // A semicolon that is left out must not hide the transform on the next line.
    if (value.find("transform:") != std::string::npos)
      in_.fail(start, "this declaration needs a semicolon after it.");

    Box& box = boxes_.back();
    if (name == "width" || name == "height") {
      Scanner length(value);
      const double pixels = length.number().value_or(0);
      const bool is_known = pixels > 0 && length.take("px") && length.at_end();
      box.size[name == "width" ? 0 : 1] = is_known ? pixels : 0;
      if (is_known) return;
    }
    if (name == "box-sizing") box.border_box = value == "border-box";
    const bool is_edge =
        name.starts_with("padding") ||
        (name.starts_with("border") && !name.ends_with("radius") && !name.ends_with("color"));
    if (is_edge && value != "0" && value != "0px" && value != "none") box.padded = true;
    others_.push_back(name);
  }

  Input result(bool centred) {
    Chain chain;
    for (std::size_t i = 0; i < origin_property; ++i)
      chain.steps.insert(chain.steps.end(), declared_.at(i).steps.begin(), declared_.at(i).steps.end());
    if (const Steps& move = declared_[0].steps;
        !move.empty() && move[0].matrix(Vec2{0}) == move[0].matrix(Vec2{1}) && is_2d(move[0].matrix({}))) {
      chain.position = move[0].matrix({})[3];
      chain.steps.erase(chain.steps.begin());
    }
    const Steps& given = declared_[origin_property].steps;
    chain.origin[0] = chain.origin[1] = {0, centred ? 0.5 : 0};
    if (!given.empty()) std::ranges::copy(given.front().arguments, chain.origin.begin());
    const Box& box = boxes_.at(transforming_rule_.value() - 1);
    Input input = Input::of(chain, centred || !given.empty());
    input.size = box.size;
    input.names_pivot = !given.empty();
    if (box.padded && !box.border_box && box.size != Vec2{0}) {
      input.size = Vec2{0};
      input.notes.emplace_back(
          "padding or a border makes the box larger than its width and height, so those are not taken for "
          "its size.");
    }
    if (const Mat4 whole = chain.matrix(box.size);
        glm::determinant(whole) == 0 && !is_singular(flattened(whole).value_or(Affine{})))
      input.notes.emplace_back("this flattens z, and browsers then draw nothing at all.");
    note_unread(others_, input.notes);
    return input;
  }

  Scanner in_;
  std::array<Declared, transform_properties.size()> declared_;
  /// One for the declarations before any selector, and one for each rule.
  std::vector<Box> boxes_{1};
  /// Counted from 1.
  std::optional<std::size_t> transforming_rule_;
  std::vector<std::string> others_;
};

}  // namespace

Input read_css_rule(std::string_view text, bool centred) { return RuleReader(text).read(centred); }

}  // namespace skewlab::engines
