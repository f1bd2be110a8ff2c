// A formula that is accepted has a finite size, and so has every glyph's place.

#include "media/tex.hpp"

#include <cmath>

#include "base/text.hpp"
#include "target.hpp"

namespace skewlab::fuzz {

void run(std::string_view input) {
  const MathBox box = set_tex(encode_utf8(decode_utf8(input)), MathStyle::Display, Typeface{});
  require(std::isfinite(box.width + box.ascent + box.descent), "the size is finite");
  for (const PlacedGlyph& glyph : box.glyphs)
    require(std::isfinite(glyph.pen.x + glyph.pen.y), "places are finite");
}

}  // namespace skewlab::fuzz
