#include "export/reader_notes.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <variant>

#include "base/number.hpp"
#include "base/text.hpp"
#include "editor/draggables.hpp"
#include "media/plain_words.hpp"
#include "player/figure_sliders.hpp"
#include "player/stops.hpp"

namespace skewlab {
namespace {

void note_small_text(const DisplayList& list, const Viewport& viewport, bool is_narrow, NoteList& notes) {
  constexpr double phone_width = 375;
  constexpr double least_size = 9;
  const double scale = phone_width / viewport.stage.size().x;
  double smallest = least_size - 0.05;
  std::string example;
  for (const Item& item : list.items) {
    const auto* run = std::get_if<GlyphRun>(&item);
    if (run == nullptr || run->block->is_script || trim(run->block->text).empty()) continue;
    const Mat2& linear = run->matrix.linear;
    const double size =
        scale * run->block->font_size * std::max(glm::length(linear[0]), glm::length(linear[1]));
    if (size >= smallest) continue;
    smallest = size;
    example = run->block->text;
  }
  if (example.empty()) return;
  notes.add({"on a phone 375 px wide, some text would be under 9 px: " +
             in_quotes(plain_words(example, false)) + " would be " + format_rounded(smallest, 1) + " px. " +
             (is_narrow ? R"(Enlarge it in "narrow", or lower the "width" there.)"
                        : R"(Enlarge it, or give the scene a "narrow" layout.)")});
}

}  // namespace

void note_for_readers(const Frame& frame, const Viewport& viewport, bool is_narrow, NoteList& notes) {
  const DisplayList list = viewport.compose(frame, true);
  for (const Note& note : is_narrow ? list.notes : NoteList{})
    notes.add({R"(in "narrow", )" + note.text, note.place});
  note_small_text(list, viewport, is_narrow, notes);
  if (frame.sliders == 0 && free_numbers(frame).size() > most_figure_sliders)
    notes.add({"only the first " + format_count(most_figure_sliders) +
               R"( numbers get a slider. Give the others "live": false.)"});
  if (draggables_of(frame).size() > most_stopping_entities)
    notes.add({"the keyboard reaches only the first " + format_count(most_stopping_entities) +
               R"( entities that can be dragged. Give the others "live": false.)"});
}

}  // namespace skewlab
