// The list of kinds. To add one, write kinds/NAME.cpp, which defines NAME_kind, and give it a row here.
#include <array>

#include "model/kind.hpp"

// clang-format off
#define SKEWLAB_KINDS(ROW) \
  ROW(sprite) \
  ROW(arrow) \
  ROW(label) \
  ROW(card) \
  ROW(engines) \
  ROW(swarm) \
  ROW(ellipse) \
  ROW(path) \
  ROW(point) \
  ROW(plane) \
  ROW(number) \
  ROW(formula) \
  ROW(matrix) \
  ROW(plot) \
  ROW(line) \
  ROW(space) \
  ROW(mesh) \
  ROW(camera) \
  ROW(view)

namespace skewlab {

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a name.
#define SKEWLAB_DECLARE(name) extern const Kind name##_kind;
SKEWLAB_KINDS(SKEWLAB_DECLARE)

#define SKEWLAB_ADDRESS(name) &name##_kind,
constexpr std::array kind_rows{SKEWLAB_KINDS(SKEWLAB_ADDRESS)};
// clang-format on

constinit const std::span<const Kind* const> all_kinds = kind_rows;

}  // namespace skewlab
