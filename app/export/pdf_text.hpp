#pragma once

#include "draw/display_list.hpp"
#include "media/cairo.hpp"

namespace skewlab {

/// Sets the run as real text, in its own fonts, which cairo subsets. Glyphs that are pictures are left out.
void show_pdf_text(cairo_t* context, const TextBlock& block);

}  // namespace skewlab
