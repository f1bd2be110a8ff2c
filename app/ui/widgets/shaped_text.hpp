#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "gpu/texture.hpp"
#include "media/text_layout.hpp"

namespace skewlab {

/// Pictures of text that Dear ImGui cannot set, since it has no shaping, right-to-left order, fallback or
/// colour.
class ShapedTexts {
 public:
  /// Whether Dear ImGui would get it wrong.
  [[nodiscard]] static bool is_needed(std::string_view text);

  /// With straight alpha. It lasts through the next frame.
  [[nodiscard]] const Texture& texture(std::string_view text, const TextStyle& style, Color color);
  /// Lets go of those that the last frame did not use.
  void next_frame();

 private:
  using Textures = std::map<std::string, std::unique_ptr<Texture>>;

  Textures used_;
  Textures earlier_;
};

// Before 1.89 a text box keeps 16 bits of each character, and would destroy an emoji. So while text is in
// one, such characters are swapped for private ones.

[[nodiscard]] char32_t for_text_box(char32_t character);
[[nodiscard]] std::string for_text_box(std::string_view text);
[[nodiscard]] std::string from_text_box(std::string_view text);
[[nodiscard]] inline bool is_stand_in(char32_t character) {
  return character >= 0xF000 && character < 0xF900;
}

}  // namespace skewlab
