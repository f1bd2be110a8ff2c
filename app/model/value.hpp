#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/json.hpp"
#include "expr/expression.hpp"
#include "expr/parsed_text.hpp"
#include "model/features.hpp"
#include "model/overlays.hpp"
#include "model/theme.hpp"

namespace skewlab {

/// Any of a property's choices at once: bit i stands for choice i.
struct Flags {
  std::uint32_t bits = 0;

  template <typename Enum>
  [[nodiscard]] bool has(Enum flag) const {
    return (bits >> static_cast<unsigned>(flag) & 1U) != 0;
  }
  template <typename Enum>
  [[nodiscard]] Flags toggled(Enum flag) const {
    return {bits ^ 1U << static_cast<unsigned>(flag)};
  }
  bool operator==(const Flags&) const = default;
};

/// One of a property's choices, by its index.
struct Choice {
  std::size_t index = 0;
  bool operator==(const Choice&) const = default;
};

/// A size that is left to the image, or no colour.
using Unset = std::monostate;

/// An empty list is an unset one.
using NumberList = std::vector<double>;
using Value = std::variant<Unset, double, bool, std::string, Paint, Choice, Flags, Order, NumberList,
                           Expression, ParsedText>;

/// What a text property names.
enum class Asset : std::uint8_t { None, Picture, Fonts, Scene, Style };

enum class ValueKind : std::uint8_t { Number, Switch, Text, Paint, Choice, Flags, FactorOrder, Numbers };
enum class Unit : std::uint8_t { None, Length, Degrees, Factor, Fraction, Seconds, Whole };

struct Range {
  double min = -1e9;
  double max = 1e9;
};

/// How a text property is read.
enum class Content : std::uint8_t {
  /// As it stands: words, or the name of a file.
  Plain,
  /// Words that may show live values: a title, or what an overlay says.
  Label,
  /// An entity's own text, in the syntax of its kind.
  EntityText,
  /// A ParsedText.
  Code,
  /// The id of an entity, whose matrix is read.
  Id,
};

/// The step of evaluation that first reads a property of an entity, and so waits for its links.
enum class Stage : std::uint8_t { Size, Matrix, ChildUnits, Drawing };

/// For the few properties that have a part to play beyond their own entity's picture.
enum class Role : std::uint8_t {
  None,
  Kind,
  /// A width or a height.
  Side,
  /// The number that the entity stands for.
  MainValue,
  /// The words beside the slider of that number.
  SliderLabel,
  /// Whether it can be dragged in a talk.
  Live,
  /// The click that it comes in on.
  Arrival,
  /// It decides how many nodes the entity has.
  Copies,
  /// It is about z, and so has a meaning only in a space.
  InSpace,
  /// It says only where a space is seen from.
  Orbit,
  /// Code in which x and y are variables.
  Warp,
  Theme,
};

struct Kind;
class Usage;

/// What a property is, apart from where it is stored. Code tells rows apart by these fields, and never by
/// `key` or `group`.
struct PropertyInfo {
  std::string_view key;
  /// The heading that the inspector shows it under.
  std::string_view group;
  std::string_view help;
  Unit unit = Unit::None;
  /// Values outside are refused.
  Range valid;
  /// The span of the inspector's slider, if it has one. Typed values may lie beyond it.
  std::optional<Range> slider;
  std::span<const std::string_view> choices;
  /// A tooltip for each choice, if they need one.
  std::span<const std::string_view> choice_help;
  /// The factor whose colour it takes.
  std::optional<Factor> factor;

  Feature feature = Feature::Any;
  Role role = Role::None;
  /// 0 or 1, for one of a pair such as x and y.
  int axis = 0;
  Stage stage = Stage::Drawing;
  /// It is a length in the entity's own units, which are its plane's. Other lengths of its look are pixels.
  bool in_own_units = false;
  /// The key of a property that must be set for this one to have an effect; or else this other one.
  std::string_view needs;
  std::string_view or_needs;
  /// Or an overlay that must be on.
  std::optional<Overlay> overlay;
  /// Any further reason that this value has no effect.
  std::optional<std::string> (*why_unused)(const Usage&, const Value&) = nullptr;
  /// For a kind's own row: the shared rows that the inspector shows it just above. Unset, it is at the top.
  std::optional<Feature> above;
  /// What to use on a kind that does not take it.
  std::string_view advice;

  Content content = Content::Plain;
  /// Throws for text that it cannot hold.
  void (*check)(std::string_view) = nullptr;
  /// For Content::Code. It throws too.
  ParsedText (*parse)(std::string_view) = nullptr;
  /// For code that is a PointList: how many points. JSON may have them as lists.
  std::size_t points = 0;
  /// Its code is JSON, and stands in a scene as that.
  bool is_json = false;
  /// It is one number, or [x, y]: see pair_of().
  bool may_be_pair = false;
  /// For code that stands for numbers: the code part of the way from one to another.
  ParsedText (*mix)(const ParsedText&, const ParsedText&, double) = nullptr;
  Asset asset = Asset::None;
  /// For a list of numbers: what they are, as in "x, y, width, height".
  std::string_view parts;
  /// A list that it takes in place of that, in a space. In one that `repeats`, see has_z().
  std::string_view space_parts;
  /// It is a list of such lists.
  bool repeats = false;
  /// Set if the first half of them must be the least and the second the greatest: an example, for the error.
  std::string_view range_example;
  /// It changes at its key, though it is numbers.
  bool jumps = false;
  /// How many lines its text box has.
  int lines = 1;
  /// Any text is a value, so each key that is typed changes it.
  bool as_typed = false;
  /// Set for a number that may be "none": where a drag of that starts.
  std::optional<double> start_from_none;

  // The table fills in the rest.

  /// It may be "{EXPR}".
  bool links = false;
  ValueKind kind = ValueKind::Number;
  Value fallback;
  /// The kind whose own row it is.
  const Kind* own_kind = nullptr;

  /// Text that a reader may see, or that names a file.
  [[nodiscard]] bool is_words() const { return kind == ValueKind::Text && mix == nullptr; }
};

/// Of a value of a text property, whether it is code or not.
[[nodiscard]] inline const std::string& text_of(const Value& value) {
  const auto* code = std::get_if<ParsedText>(&value);
  return code != nullptr ? code->text() : std::get<std::string>(value);
}

/// A list of points that have a z starts with this, which is no number that can be typed.
inline constexpr double z_mark = 1e300;
[[nodiscard]] inline bool has_z(const NumberList& points) {
  return !points.empty() && points.front() == z_mark;
}

/// Of a property that `may_be_pair`. One number stands for both.
[[nodiscard]] std::optional<Vec2> pair_of(const Value& value);

/// The KEY of a text that is one {item.KEY} and no more. Otherwise empty.
[[nodiscard]] std::string_view item_key(std::string_view text);

/// Reads and checks a value. It accepts what has one meaning ("30", "45deg", "Nearest"); null is the default.
[[nodiscard]] Value read_value(const PropertyInfo& property, const Json& json);

/// The same for text from the command line or a field.
[[nodiscard]] Value parse_value(const PropertyInfo& property, std::string_view text);

[[nodiscard]] Json write_value(const PropertyInfo& property, const Value& value);

/// The text that parse_value() reads as this value.
[[nodiscard]] std::string value_text(const PropertyInfo& property, const Value& value);

/// Throws for a colour whose name is none of CSS's, the palette's or these.
void check_color(const PropertyInfo& property, const Value& value, const ColorNames& names);

/// From `from` at 0 to `to` at 1. Numbers, links and colours blend; anything else changes on arrival.
[[nodiscard]] Value blend(const Value& from, const Value& to, double t, const ColorScheme& scheme);

/// A sentence for a key that is none of those that are known.
[[nodiscard]] std::string advice_on_key(std::string_view typed, std::span<const std::string_view> known);

}  // namespace skewlab
