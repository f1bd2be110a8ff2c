#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "eval/compiled_slide.hpp"
#include "eval/frame.hpp"

namespace skewlab {

/// Turns a scene into frames, for the window and for exports alike. It loads and compiles a slide when it
/// first meets it, and after an edit; any other frame only runs that CompiledSlide.
class Evaluator {
 public:
  /// Evaluators that show the same menko table may share its player, so that the throws are played once.
  explicit Evaluator(std::shared_ptr<TablePlayer> tables = std::make_shared<TablePlayer>())
      : tables_(std::move(tables)) {}

  /// It lasts until the next call, which also takes back any change to its settings or its camera. `theme`
  /// replaces the scene's.
  Frame& frame_at(const Scene& scene, const Moment& moment, std::optional<Theme> theme = {});

  /// Off, the pictures and fonts that keys bring in are loaded only when they are shown. That suits a single
  /// still.
  bool loads_ahead = true;
  /// See Frame::has_crowds. Set it before the first frame.
  bool makes_crowds = true;

  [[nodiscard]] std::size_t compilations() const { return compilations_; }
  [[nodiscard]] const CompiledSlide& compiled() const { return compiled_; }

 private:
  /// What a slide is made from. An edit or a changed file makes one of these differ.
  struct Source {
    DocumentPtr talk;
    DocumentPtr shown;
    std::optional<std::size_t> slide;
    std::size_t clicks_applied = 0;
    Theme theme = Theme::Dark;
    std::pair<std::shared_ptr<Assets>, std::size_t> talk_assets;
    std::pair<std::shared_ptr<Assets>, std::size_t> shown_assets;

    bool operator==(const Source&) const = default;
  };

  void load(const Scene& scene, const Source& source);
  void play_table(std::span<const Override> overrides);

  /// Empty until a frame is whole.
  std::optional<Source> source_;
  Settings settings_;
  Affine camera_;
  /// Those that the menko table was played with.
  std::vector<Override> table_overrides_;
  std::shared_ptr<TablePlayer> tables_;
  CompiledSlide compiled_;
  Frame frame_;
  std::size_t compilations_ = 0;
};

/// One frame by itself.
[[nodiscard]] Frame evaluate(const Scene& scene, const Moment& moment, std::optional<Theme> theme = {});

}  // namespace skewlab
