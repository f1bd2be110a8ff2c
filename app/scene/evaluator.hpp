#pragma once

#include <memory>
#include <optional>
#include <span>

#include "scene/frame.hpp"
#include "scene/placer.hpp"

namespace skewlab {

/// Gives the settings of a scene that a slide shows the talk's weight of line, and its size of text if they
/// have none.
void fit_into_talk(Settings& settings, const Scene& talk);

/// Turns documents into frames. It keeps each entity's matrix and laid-out text until what they are made of
/// changes.
class Evaluator {
 public:
  /// `theme` replaces the scene's.
  [[nodiscard]] Frame evaluate(const Scene& scene, const Moment& moment, std::optional<Theme> theme = {});
  /// Makes `last` what evaluate() would give. If it already shows the same document, entities at rest are not
  /// read again, which is most of the work in a large scene.
  void update(Frame& last, const Scene& scene, const Moment& moment, std::optional<Theme> theme = {});

  /// How many local matrices have been computed rather than reused.
  [[nodiscard]] std::size_t matrices_built() const { return placer_.matrices_built; }

 private:
  void play_table(Frame& frame, std::span<const Override* const> overrides);
  void place_all(Frame& frame, std::span<const Override* const> changes);

  Placer placer_;
  TablePlayer tables_;
};

}  // namespace skewlab
