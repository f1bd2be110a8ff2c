#include "engines/paste.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "engines/convert.hpp"
#include "engines/matrix_text.hpp"

namespace skewlab::engines {

namespace {

/// PixiJS has the same calls as three.js, with two numbers.
bool sets_three_numbers(std::string_view text) {
  return std::ranges::any_of(std::array{"position.set(", "scale.set("}, [&](std::string_view call) {
    const std::string_view rest = text.substr(std::min(text.find(call), text.size()));
    return std::ranges::count(rest.substr(0, rest.find(')')), ',') == 2;
  });
}

}  // namespace

Pasted read_pasted(std::string_view text, const Engine* likely, Vec2 size) {
  const auto read_as = [&](const Engine& engine) { return Pasted{&engine, read_input(engine, text, size)}; };
  if (sets_three_numbers(text)) return read_as(three_engine());
  for (const Engine* engine : all_engines()) {
    if (std::ranges::any_of(engine->signs,
                            [&](std::string_view sign) { return text.find(sign) != std::string_view::npos; }))
      return read_as(*engine);
  }

  std::vector<const Engine*> candidates{&css_engine(), &svg_engine(), &matrix_engine(), &skewlab_engine()};
  // A matrix reads transform lists too, but knows nothing of CSS's origin.
  if (likely != nullptr && likely != &matrix_engine()) candidates.insert(candidates.begin(), likely);
  if (is_matrix_text(text) && !trim(text).starts_with('{') && !trim(text).starts_with('.'))
    candidates.insert(candidates.begin(), &matrix_engine());
  std::string first_error;
  for (const Engine* engine : candidates) {
    try {
      return read_as(*engine);
    } catch (const Error& error) {
      if (first_error.empty()) first_error = "read as " + std::string(engine->title) + ", " + error.what();
    }
  }
  throw Error(first_error);
}

Affine pasted_onto(const Input& input, const Affine& present, Vec2 anchor) {
  const Placed placed = input.reading().placed;
  const Vec2 pivot = placed.pivot.value_or(Vec2{0});
  const Vec2 lands = placed.matrix * pivot;
  const bool names_pivot = input.names_pivot || (pivot != Vec2{0} && pivot != placed.size / 2.0);
  // An engine whose pivot lands on x, y puts it on the origin. CSS leaves it where it was.
  const bool stays_put = glm::distance(lands, pivot) < 1e-9;
  if (!stays_put && glm::length(lands) > 1e-9) return placed.matrix;
  const Vec2 held = names_pivot ? pivot : anchor;
  return translation(present * held) * Affine{placed.matrix.linear} * translation(-held);
}

}  // namespace skewlab::engines
