#include "model/tree_rows.hpp"

#include "model/document.hpp"
#include "model/repeat.hpp"

namespace skewlab {
namespace {

std::optional<std::string> why_clip_is_unused(const Usage& usage, const Value& /*value*/) {
  if (usage.has_children || usage.is_given("copyOf") || usage.is_given("warp")) return std::nullopt;
  return R"("clip" does nothing without "children".)";
}

}  // namespace

EntityRows tree_rows() {
  const auto row = [](auto reach, PropertyInfo info) {
    info.group = "Copies and warp";
    if (info.feature == Feature::Any) info.feature = Feature::Position;
    return entity_row(reach, std::move(info));
  };
  return {
      row(SKEWLAB_FIELD(tree.reach().repeat),
          {.key = "repeat",
           .help = "Draws the entity and its children many times: a count, [columns, rows], or a list of "
                   "objects. Their links can read i, j and item.KEY.",
           .role = Role::Copies,
           .parse = parse_repeat,
           .is_json = true}),
      row(SKEWLAB_FIELD(tree.reach().copy_of),
          {.key = "copyOf",
           .help = "The id of an entity to draw again, with its children, as this one's child.",
           .role = Role::Copies,
           .content = Content::Id}),
      row(SKEWLAB_FIELD(tree.reach().warp), {.key = "warp",
                                             .help = "Where the point x, y goes, as in [x, y + 20 * sin(x)]. "
                                                     "It bends the picture, the grid and the "
                                                     "children.",
                                             .role = Role::Warp,
                                             .stage = Stage::Matrix,
                                             .parse = parse_function}),
      row(SKEWLAB_FIELD(tree.reach().clip),
          {.key = "clip",
           .help = "Clips the children to the entity's rectangle, or to a plane's range.",
           .feature = Feature::Clip,
           .why_unused = why_clip_is_unused}),
  };
}

}  // namespace skewlab
