#pragma once

#include <imgui.h>

#include <set>
#include <vector>

#include "player/chrome.hpp"
#include "ui/widgets/shaped_text.hpp"

namespace skewlab {

enum class Type { Body, Bold, Small, Tiny, Caps, Heading, Code };

/// The fonts, colours and sizes of the panels, for one theme and scale.
class Look {
 public:
  /// Call between frames. Rebuilds the style and fonts if the theme, the scale or the characters needed have
  /// changed.
  void update(Theme theme, double scale);

  /// Notes characters to have in the fonts from the next frame on. Building all of Japanese would slow the
  /// start.
  void need(std::string_view text);
  [[nodiscard]] bool wants_update() const { return fonts_stale_; }

  [[nodiscard]] ImFont* font(Type type) const { return fonts_[static_cast<std::size_t>(type)]; }
  /// The same size and weight, for text that we set ourselves.
  [[nodiscard]] TextStyle style_of(Type type) const;
  [[nodiscard]] double scale() const { return scale_; }
  [[nodiscard]] const Palette& colors() const { return palette(theme_); }
  [[nodiscard]] const Chrome& chrome() const;

  ShapedTexts shaped;

 private:
  void build_fonts();
  void build_style() const;

  Theme theme_ = Theme::Dark;
  double scale_ = 0;
  std::array<ImFont*, 7> fonts_{};
  std::set<char32_t> extra_characters_;
  std::vector<ImWchar> ranges_;
  bool fonts_stale_ = true;
};

/// The Look of the current ImGui context.
[[nodiscard]] Look& look();

/// Points to whole pixels.
[[nodiscard]] float px(double points);

[[nodiscard]] inline ImU32 packed(Color color) { return IM_COL32(color.r, color.g, color.b, color.a); }
[[nodiscard]] inline ImVec2 im(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
[[nodiscard]] inline Vec2 vec(ImVec2 v) { return {v.x, v.y}; }

}  // namespace skewlab
