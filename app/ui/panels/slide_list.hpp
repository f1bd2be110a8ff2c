#pragma once

#include <map>

#include "export/framing.hpp"
#include "gpu/gl_rasterizer.hpp"
#include "ui/dialogs/problem_watch.hpp"
#include "ui/panels/editing.hpp"
#include "ui/widgets/commands.hpp"

namespace skewlab {

/// The sidebar's list of slides, each with a small picture, a mark for its problems, and its clicks: click to
/// show one, and drag to reorder.
class SlideList {
 public:
  SlideList(const Editing& editing, const Commands& commands, ProblemWatch& problems, Renderer& renderer)
      : ui_(editing), commands_(commands), problems_(problems), rasterizer_(renderer) {}

  /// In the flow of the present panel.
  void show();

  /// Whether a picture is waiting for a later frame to be drawn in.
  [[nodiscard]] bool is_behind() const { return is_behind_; }

 private:
  struct Thumbnail {
    /// What it was drawn from.
    Scene scene;
    std::size_t assets_revision = 0;
    std::optional<Theme> theme;
    Pixels size{0};
    std::optional<Texture> texture;
    bool is_in_view = false;
  };

  void row(std::size_t index);
  void click_row(std::size_t slide, std::size_t click);
  void problem_mark(std::size_t index, const Rect& area);
  void picture(std::size_t index, const Rect& area);

  Editing ui_;
  const Commands& commands_;
  ProblemWatch& problems_;
  GlRasterizer rasterizer_;
  /// By slide, for those in view.
  std::map<std::size_t, Thumbnail> thumbnails_;
  std::optional<std::size_t> last_shown_;
  /// Where the first slide's row starts.
  double top_ = 0;
  bool has_drawn_ = false;
  bool has_checked_ = false;
  bool is_behind_ = false;
};

}  // namespace skewlab
