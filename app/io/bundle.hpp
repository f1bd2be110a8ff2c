#pragma once

#include <map>
#include <string>
#include <string_view>

// A scene carried inside a PNG, with every file that it names. docs/figures.md gives the format.
namespace skewlab {

/// The files inside an exported PNG, by name.
using CarriedFiles = std::map<std::string, std::string>;
/// A carried picture that may have been scaled down has a file beside it, with this after its name, that
/// holds the [width, height] that it stands for.
inline constexpr const char* size_suffix = ".size";

/// One carried file, for append_png_chunks().
[[nodiscard]] std::string file_chunk(const std::string& name, std::string_view bytes);

/// A PNG of one pixel with these chunks.
[[nodiscard]] std::string png_carrying(const std::string& chunks);

/// The files that a PNG carries, by name; none for an ordinary PNG. Throws if they are damaged.
[[nodiscard]] CarriedFiles unbundle(std::string_view png);

inline constexpr const char* bundled_scene = "scene.json";
inline constexpr const char* bundled_view = "view.json";
/// A page for the browser also carries resources. This stands before their names, and for each slash in them.
inline constexpr const char* carried_resource = "|";
/// How a page shows it: see PageOptions in web/js/types.d.ts.
inline constexpr const char* bundled_page = "|page.json";

}  // namespace skewlab
