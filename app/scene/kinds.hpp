#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "math/geometry.hpp"

// The kinds of entity. How each one looks is in figure/kinds/.

namespace skewlab {

struct KindTraits {
  /// As the scene file spells it.
  std::string_view name;
  std::string_view help;
  /// Its size where no width or height is given. Unset, that is its picture's or text's.
  std::optional<Vec2> natural_size;
  /// Off, it has no rectangle, whatever its width and height.
  bool has_size = true;
  /// Its text may show {EXPR}.
  bool live_text = false;
  /// Whether it gets handles for skew, scale, angle and anchor.
  bool has_handles = false;
  /// Whether pointing at it in a talk takes hold of it.
  bool live_in_talk = true;
  /// Its text is TeX.
  bool is_formula = false;
};

/// One row a kind: its enumerator, its name (whose figure/kinds/NAME.cpp defines NAME_kind), and its traits.
// clang-format off
#define SKEWLAB_KINDS(ROW) \
  ROW(Sprite, sprite, .help = "an image, colour or text under the matrix.", .has_handles = true) \
  ROW(Arrow, arrow, .help = "from the origin to (width, height).", .has_handles = true) \
  ROW(Label, label, .help = "upright text that can show {id.key} live.", \
      .has_size = false, .live_text = true, .live_in_talk = false) \
  ROW(Card, card, .help = "a menko card in space.", .natural_size = Vec2{180, 280}) \
  ROW(Engines, engines, .help = "its picture as each engine would draw it.", .has_size = false) \
  ROW(Swarm, swarm, .help = "many small copies of its picture.") \
  ROW(Ellipse, ellipse, .help = "fills its rectangle; or an arc or a wedge of that.", \
      .natural_size = Vec2{200, 200}, .has_handles = true) \
  ROW(PathShape, path, .help = "lines and curves, from points or SVG path data.", .has_handles = true) \
  ROW(Point, point, .help = "a dot that is never sheared, with a name.", .has_size = false, .live_text = true) \
  ROW(Plane, plane, .help = "axes and a grid; its children are placed in its units.", \
      .has_size = false, .live_in_talk = false) \
  ROW(Number, number, .help = "draws nothing: a value to link to, key or slide.", .has_size = false) \
  ROW(Formula, formula, .help = "its text, set as TeX.", \
      .has_handles = true, .live_in_talk = false, .is_formula = true) \
  ROW(Matrix, matrix, .help = "another entity's matrix, live.", \
      .has_handles = true, .live_in_talk = false, .is_formula = true)

#define SKEWLAB_ENUMERATOR(Name, ...) Name,
enum class EntityKind : std::uint8_t { SKEWLAB_KINDS(SKEWLAB_ENUMERATOR) };
#undef SKEWLAB_ENUMERATOR

#define SKEWLAB_TRAITS(Name, id, ...) KindTraits{.name = #id, __VA_ARGS__},
inline constexpr std::array kind_traits{SKEWLAB_KINDS(SKEWLAB_TRAITS)};
#undef SKEWLAB_TRAITS
// clang-format on

[[nodiscard]] inline const KindTraits& traits_of(EntityKind kind) {
  return kind_traits[static_cast<std::size_t>(kind)];
}

/// Some of the kinds: those that a property applies to.
class KindSet {
 public:
  constexpr KindSet(std::initializer_list<EntityKind> kinds) {
    for (const EntityKind kind : kinds) bits_ |= 1U << static_cast<unsigned>(kind);
  }
  [[nodiscard]] static constexpr KindSet all_but(KindSet others) {
    others.bits_ = ~others.bits_;
    return others;
  }

  [[nodiscard]] constexpr bool has(EntityKind kind) const {
    return (bits_ >> static_cast<unsigned>(kind) & 1U) != 0;
  }

  [[nodiscard]] constexpr bool meets(KindSet others) const { return (bits_ & others.bits_) != 0; }
  constexpr void add(EntityKind kind) { bits_ |= KindSet{kind}.bits_; }

 private:
  std::uint32_t bits_ = 0;
};

}  // namespace skewlab
