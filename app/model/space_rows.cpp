#include "model/space_rows.hpp"

#include <algorithm>

namespace skewlab {

void add_z_rows(EntityRows& rows) {
  const auto add = [&](auto reach, std::string_view key, std::string_view help, auto is_its_like) {
    const auto like = std::ranges::find_if(
        rows, [&](const PropertyInfo& row) { return row.axis == 1 && is_its_like(row); });
    PropertyInfo info = static_cast<const PropertyInfo&>(*like);
    info.key = key;
    info.help = help;
    info.axis = 2;
    info.in_own_units = false;
    if (std::exchange(info.role, Role::InSpace) == Role::Side) info.feature = Feature::Depth;
    rows.insert(like + 1, entity_row(reach, std::move(info)));
  };
  add(SKEWLAB_FIELD(space.reach().z), "z", "Moves along z, in a space.",
      [](const PropertyInfo& row) { return row.factor == Factor::Move; });
  add(SKEWLAB_FIELD(space.reach().scale_z), "scaleZ", "Stretches along z, in a space.",
      [](const PropertyInfo& row) { return row.factor == Factor::Scale; });
  add(SKEWLAB_FIELD(space.reach().depth), "depth", "The size of a mesh or an arrow along z, in a space.",
      [](const PropertyInfo& row) { return row.role == Role::Side; });
}

}  // namespace skewlab
