#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "math/contours.hpp"
#include "media/picture.hpp"

struct hb_font_t;

namespace skewlab {

/// The embedded fonts.
enum class Face : std::uint8_t { Latin, LatinBold, Japanese, JapaneseBold, Code, CodeBold, Math };
/// The resource of each.
inline constexpr std::array<std::string_view, 7> face_files{
    "fonts/latin", "fonts/latin_bold", "fonts/japanese", "fonts/japanese_bold",
    "fonts/code",  "fonts/code_bold",  "fonts/math"};

/// A glyph in colours of its own, such as an emoji.
struct GlyphPicture {
  PicturePtr picture;
  Rect box;
};

/// One face at one weight. Lengths are in ems, with y down from the baseline. Fonts last as long as the
/// program, and the same one is made only once.
class Font {
 public:
  [[nodiscard]] static const Font& embedded(Face face);
  /// For when the resources have changed: each figure of a web page brings its own subsets.
  static void find_embedded_again();
  /// A TrueType or OpenType file; anything else is an Error. For `bold`, a variable font is set to it and a
  /// light one is thickened.
  [[nodiscard]] static const Font& from_bytes(std::string_view bytes, bool bold);
  /// Face `index` of an installed file, which is not read until it is used.
  [[nodiscard]] static const Font& from_file(const std::string& path, unsigned index, bool bold);

  /// 0, the box, if it lacks the character.
  [[nodiscard]] unsigned glyph_for(char32_t character) const;
  [[nodiscard]] double advance(unsigned glyph) const;
  [[nodiscard]] const Contours& outline(unsigned glyph) const;
  /// Null for a glyph that takes the text's colour.
  [[nodiscard]] const GlyphPicture* picture(unsigned glyph) const;
  /// A font file with only what sets these characters.
  [[nodiscard]] std::string subset(const std::set<char32_t>& characters) const;

  /// The whole file, and which of its faces this is.
  std::string_view bytes;
  unsigned index = 0;
  std::string family;
  /// As the file has it: 400 is regular and 700 bold.
  double weight = 400;
  /// What a variable font is set to.
  std::optional<double> varied_weight;
  bool is_thickened = false;
  bool is_embedded = false;
  bool has_colors = false;
  /// HarfBuzz's, which measures in units of this many ems.
  hb_font_t* shaper = nullptr;
  double unit = 0;

 private:
  Font(std::string_view file, unsigned face, bool bold);

  mutable std::map<unsigned, Contours> outlines_;
  mutable std::map<unsigned, GlyphPicture> pictures_;
};

struct GlyphId {
  const Font* font = nullptr;
  unsigned index = 0;
};

/// Which releases the embedded fonts are: "Inter 3.019, M+ 1.1 (0a1b2c3d4e5f)".
[[nodiscard]] std::string font_versions();

}  // namespace skewlab
