#pragma once

#include <map>

#include "assets/builtin.hpp"
#include "gpu/gl_rasterizer.hpp"
#include "ui/dialogs/file_flows.hpp"
#include "ui/panels/editing.hpp"

namespace skewlab {

/// The sidebar's built-in scenes, by topic. One topic at a time is unfolded, with a small picture of each.
class ExampleList {
 public:
  ExampleList(const Editing& editing, FileFlows& files, Renderer& renderer)
      : ui_(editing), files_(files), rasterizer_(renderer) {}

  /// In the flow of the present panel.
  void show();

  /// Whether a picture is waiting for a later frame to be drawn in.
  [[nodiscard]] bool is_behind() const { return is_behind_; }

 private:
  struct Thumbnail {
    Theme theme = Theme::Dark;
    Pixels size{0};
    std::optional<Texture> texture;
  };

  void topic_row(std::string_view topic);
  void row(const Example& example);
  void picture(const Example& example, const Rect& area);

  Editing ui_;
  FileFlows& files_;
  GlRasterizer rasterizer_;
  std::map<std::string_view, Thumbnail> thumbnails_;
  std::string_view unfolded_;
  /// The scene that was open in the last frame.
  std::optional<std::string> last_name_;
  bool has_drawn_ = false;
  bool is_behind_ = false;
};

}  // namespace skewlab
