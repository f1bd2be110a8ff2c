#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "assets/scene_file.hpp"

// The errors and notes of a talk, each with its place, for `skewlab check` and the window's list.
namespace skewlab {

struct Problem {
  /// Off, it is a note.
  bool is_error = true;
  /// Empty where the line is one of the talk's own file, or is not known.
  std::string file;
  /// From 1; 0 if it is not known.
  int line = 0;
  std::optional<std::size_t> slide;
  /// The click that it starts on; 0 for the start of the slide.
  std::size_t click = 0;
  /// An id, or nothing.
  std::string entity;
  std::string message;

  /// `slide 3, click 1, entity "logo"`, with those parts that it has.
  [[nodiscard]] std::string subject() const;

  bool operator==(const Problem&) const = default;
};

/// Takes apart a message that starts as the reader's do: `talk.json:14: slide 3, entity "logo": …`.
[[nodiscard]] Problem problem_from(std::string_view text, bool is_error);

/// What is wrong when the slide is shown, at its start and after each click. With no slide, the scene itself.
[[nodiscard]] std::vector<Problem> problems_on_slide(const Scene& scene, std::optional<std::size_t> slide);

/// What the parser warns of. With `faults`, which are OpenedScene's, as errors.
[[nodiscard]] std::vector<Problem> problems_in_source(const NoteList& notes,
                                                      std::span<const std::string> faults);

/// Those of the source, then of each slide, in the order of the slides. A slide's missing scene comes once.
[[nodiscard]] std::vector<Problem> merged_problems(std::vector<Problem> in_source,
                                                   std::vector<Problem> on_slides);

/// Of the whole talk, as it was read.
[[nodiscard]] std::vector<Problem> all_problems(const OpenedScene& opened);

/// For a terminal: `talk.json:14: error: slide 3, entity "logo": …`.
[[nodiscard]] std::string problem_line(const Problem& problem, const std::string& scene);

}  // namespace skewlab
