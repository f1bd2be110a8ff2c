#pragma once

#include <map>
#include <vector>

#include "editor/editor.hpp"
#include "player/problems.hpp"

namespace skewlab {

/// Whether a slide comes to the same in two versions of a talk.
[[nodiscard]] bool shows_the_same(const Document& before, const Document& now, std::size_t slide);

/// The problems of the scene that is being edited. A slide is checked when it is asked for, and again after
/// it has changed. A scene with no slides counts as one.
class ProblemWatch {
 public:
  explicit ProblemWatch(const Editor& editor) : editor_(editor) {}

  [[nodiscard]] std::size_t count() const {
    return std::max<std::size_t>(1, editor_.document().slides.size());
  }
  [[nodiscard]] bool is_checked(std::size_t slide) const;
  void check(std::size_t slide);
  /// All but those with a picture that has yet to be read from its file, which is what takes time.
  void check_quick_slides();

  /// What was found when it was last checked.
  [[nodiscard]] std::vector<Problem> on_slide(std::size_t slide) const;
  /// Those of every slide that has been checked, and of the talk as a whole.
  [[nodiscard]] std::vector<Problem> all() const;

  /// Those that the user has seen and gone on with. They do not hold up Present or Export again.
  std::vector<Problem> accepted;

 private:
  struct Findings {
    Scene scene;
    std::size_t revision = 0;
    std::vector<Problem> problems;
  };

  [[nodiscard]] bool is_quick(std::size_t slide) const;
  [[nodiscard]] bool has_same_files(const Findings& findings) const;

  const Editor& editor_;
  std::map<std::size_t, Findings> slides_;
  /// The parser's warnings.
  Findings source_;
};

}  // namespace skewlab
