#pragma once

#include <memory>
#include <string>

#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <cairo.h>
#ifdef CAIRO_HAS_SVG_SURFACE
#include <cairo-svg.h>
#endif

#include "math/contours.hpp"
#include "media/image.hpp"
#include "platform/shared_library.hpp"

namespace skewlab {

/// cairo, which SVG pictures are drawn with and PDFs written with. Each member is cairo_NAME.
struct Cairo {
  using Surface = std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)>;
  using Context = std::unique_ptr<cairo_t, void (*)(cairo_t*)>;

  [[nodiscard]] Surface own(cairo_surface_t* surface) const { return {surface, surface_destroy}; }
  [[nodiscard]] Context context_for(const Surface& surface) const { return {create(surface.get()), destroy}; }
  [[nodiscard]] Surface surface_of(const Image& premultiplied) const;
  /// Premultiplied.
  [[nodiscard]] Image image_of(const Surface& surface, Pixels size) const;
  void apply(cairo_t* context, const Affine& matrix) const;
  void trace(cairo_t* context, const Contours& contours) const;
  void clip_to(cairo_t* context, const Rect& box) const;
  /// For a surface that writes to the std::string that is its closure.
  static cairo_status_t append(void* text, const unsigned char* bytes, unsigned count);

#ifndef __EMSCRIPTEN__
  SharedLibrary library{SKEWLAB_CAIRO_FILE, "SVG and PDF"};
  SKEWLAB_IMPORT(cairo_, svg_surface_create_for_stream);
#endif
  SKEWLAB_IMPORT(cairo_, create);
  SKEWLAB_IMPORT(cairo_, destroy);
  SKEWLAB_IMPORT(cairo_, status);
  SKEWLAB_IMPORT(cairo_, status_to_string);
  SKEWLAB_IMPORT(cairo_, save);
  SKEWLAB_IMPORT(cairo_, restore);
  SKEWLAB_IMPORT(cairo_, transform);
  SKEWLAB_IMPORT(cairo_, rectangle);
  SKEWLAB_IMPORT(cairo_, move_to);
  SKEWLAB_IMPORT(cairo_, line_to);
  SKEWLAB_IMPORT(cairo_, curve_to);
  SKEWLAB_IMPORT(cairo_, close_path);
  SKEWLAB_IMPORT(cairo_, set_fill_rule);
  SKEWLAB_IMPORT(cairo_, set_dash);
  SKEWLAB_IMPORT(cairo_, clip);
  SKEWLAB_IMPORT(cairo_, fill);
  SKEWLAB_IMPORT(cairo_, stroke);
  SKEWLAB_IMPORT(cairo_, paint_with_alpha);
  SKEWLAB_IMPORT(cairo_, push_group);
  SKEWLAB_IMPORT(cairo_, pop_group_to_source);
  SKEWLAB_IMPORT(cairo_, set_line_width);
  SKEWLAB_IMPORT(cairo_, set_miter_limit);
  SKEWLAB_IMPORT(cairo_, set_source_rgba);
  SKEWLAB_IMPORT(cairo_, set_source_surface);
  SKEWLAB_IMPORT(cairo_, get_source);
  SKEWLAB_IMPORT(cairo_, pattern_set_filter);
  SKEWLAB_IMPORT(cairo_, set_font_face);
  SKEWLAB_IMPORT(cairo_, set_font_size);
  SKEWLAB_IMPORT(cairo_, set_font_options);
  SKEWLAB_IMPORT(cairo_, font_options_create);
  SKEWLAB_IMPORT(cairo_, font_options_destroy);
  SKEWLAB_IMPORT(cairo_, font_options_set_variations);
  SKEWLAB_IMPORT(cairo_, ft_font_face_create_for_ft_face);
  SKEWLAB_IMPORT(cairo_, ft_font_face_set_synthesize);
  SKEWLAB_IMPORT(cairo_, show_text_glyphs);
  SKEWLAB_IMPORT(cairo_, image_surface_create);
  SKEWLAB_IMPORT(cairo_, image_surface_get_data);
  SKEWLAB_IMPORT(cairo_, recording_surface_create);
  SKEWLAB_IMPORT(cairo_, surface_destroy);
  SKEWLAB_IMPORT(cairo_, surface_finish);
  SKEWLAB_IMPORT(cairo_, surface_flush);
  SKEWLAB_IMPORT(cairo_, surface_mark_dirty);
  SKEWLAB_IMPORT(cairo_, surface_status);
  SKEWLAB_IMPORT(cairo_, surface_set_mime_data);
  SKEWLAB_IMPORT(cairo_, pdf_surface_create_for_stream);
  SKEWLAB_IMPORT(cairo_, pdf_surface_set_metadata);
  SKEWLAB_IMPORT(cairo_, pdf_surface_set_size);
  SKEWLAB_IMPORT(cairo_, show_page);
};

/// Loads it on the first call.
[[nodiscard]] const Cairo& cairo();

}  // namespace skewlab
