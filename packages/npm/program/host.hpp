#pragma once

#include <cstdlib>
#include <memory>
#include <string>

#include "media/image.hpp"

// What Node does for the program, through imports.js. A text that one of these returns is the caller's to
// free.
extern "C" {

struct FontFile {
  const char* bytes;
  std::size_t size;
};

/// Fills as many pixels as the SVG has, premultiplied. Returns null, or else why it could not.
char* skewlab_draw_svg(const char* svg, void* pixels);
/// Returns it as plain shapes and pictures, starting with "<svg", or else why it could not.
char* skewlab_simplify_svg(const char* svg, const FontFile* fonts, std::size_t count);
void skewlab_sleep(double milliseconds);
/// The server starts when the command has returned.
void skewlab_serve(int port);
}

namespace skewlab {

using HostText = std::unique_ptr<char, decltype(&std::free)>;

/// Premultiplied. `size` is the SVG's own. It throws a DrawFault about `subject`.
[[nodiscard]] Image drawn_by_resvg(const std::string& svg, Pixels size, const void* subject = nullptr);

}  // namespace skewlab
