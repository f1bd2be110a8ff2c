#pragma once

#include <optional>
#include <variant>

#include "editor/draft.hpp"
#include "editor/slide_layouts.hpp"

// What can be done to a scene's slides.

namespace skewlab {

namespace action {

struct ShowSlide {
  std::optional<std::size_t> slide;
};
/// Adds a slide after the present one, and shows it.
struct AddSlide {
  enum class From : std::uint8_t {
    /// What is shown, at this instant, without its words.
    Picture,
    /// The slide, whole.
    Copy,
    /// Only the entities of the whole talk.
    Talk,
    Blank,
  };
  From from = From::Picture;
  std::optional<SlideLayout> layout;
};
/// Adds the entities of a layout to the slide that is shown.
struct LayOutSlide {
  SlideLayout layout = SlideLayout::Title;
};
// These three act on the slide that is shown.
struct ChangeSlide {
  Slide slide;
};
struct MoveSlide {
  std::size_t place = 0;
};
struct DeleteSlide {};

using OnSlides = std::variant<ShowSlide, AddSlide, LayOutSlide, ChangeSlide, MoveSlide, DeleteSlide>;

}  // namespace action

void edit(Draft& draft, const action::OnSlides& action);

}  // namespace skewlab
