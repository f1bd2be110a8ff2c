#include "engines/engine.hpp"

#include <array>
#include <string_view>

#include "base/error.hpp"
#include "base/text.hpp"

namespace skewlab::engines {

Input Input::fixed(const Placed& placed) {
  return {[placed](Vec2 box) {
            return Reading{placed.matrix, {placed.matrix, placed.pivot, box}};
          },
          placed.size};
}

std::span<const Engine* const> all_engines() {
#define SKEWLAB_ADDRESS(id) &id##_engine(),
  static const std::array engines{SKEWLAB_ENGINES(SKEWLAB_ADDRESS)};
#undef SKEWLAB_ADDRESS
  return engines;
}

std::vector<std::string_view> engine_ids() {
  std::vector<std::string_view> ids;
  for (const Engine* engine : all_engines()) ids.push_back(engine->id);
  return ids;
}

const Engine& find_engine(std::string_view id) {
  for (const Engine* engine : all_engines()) {
    if (same_name(id, engine->id) || same_name(id, engine->title)) return *engine;
  }
  throw Error("there is no engine " + in_quotes(id) + ". Use " + list_choices(engine_ids()) + ".");
}

}  // namespace skewlab::engines
