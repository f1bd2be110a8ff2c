#pragma once

#include <optional>
#include <variant>

#include "editor/draft.hpp"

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
};
// These three act on the slide that is shown.
struct ChangeSlide {
  Slide slide;
};
struct MoveSlide {
  std::size_t place = 0;
};
struct DeleteSlide {};

using OnSlides = std::variant<ShowSlide, AddSlide, ChangeSlide, MoveSlide, DeleteSlide>;

}  // namespace action

void edit(Draft& draft, const action::OnSlides& action);

}  // namespace skewlab
