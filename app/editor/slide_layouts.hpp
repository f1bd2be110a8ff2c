#pragma once

#include <cstdint>
#include <string>

#include "editor/fresh_ids.hpp"
#include "model/document.hpp"

namespace skewlab {

/// What a new slide can start with. Each is only ordinary entities.
enum class SlideLayout : std::uint8_t { Title, Section, TextAndFigure };

inline constexpr std::string_view placeholder_title = "Title";

/// Whether it has nothing yet but its words.
[[nodiscard]] inline bool is_empty_slide(const Slide& slide) {
  return slide.own == SlideContent{} && slide.set.empty() && slide.clicks.empty() && slide.scene.empty();
}

/// Adds them to the slide. Returns the id of the text to type first.
[[nodiscard]] std::string lay_out_slide(Slide& slide, SlideLayout layout, const Rect& stage, FreshIds& ids);

}  // namespace skewlab
