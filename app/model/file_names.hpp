#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/document.hpp"

namespace skewlab {

// The names of other files that a document holds.

inline constexpr std::string_view builtin_prefix = "builtin:";

[[nodiscard]] inline bool is_builtin(std::string_view name) { return name.starts_with(builtin_prefix); }

/// A name for a part of a picture.
[[nodiscard]] std::string crop_name(const std::string& image, const NumberList& crop);

/// Given a name and what it names, returns the name to use.
using Rename = std::function<std::string(const std::string&, Asset)>;

/// Every name in the document, changed by `rename`: pictures and lists of fonts anywhere, its style, and
/// slides' scenes. In its `set`, a slide that shows another scene file names files as that scene does, so
/// those are left alone.
[[nodiscard]] Document with_names(Document document, const Rename& rename);
void rename_in(std::vector<Override>& overrides, const Rename& rename);
/// In its `set` and its clicks, but not in its own entities.
void rename_in(Slide& slide, const Rename& rename);
void rename_in(SlideContent& content, const Rename& rename);

/// A Rename that changes each file by itself, within a list of fonts too, and leaves built-ins and families
/// alone.
[[nodiscard]] Rename for_each_file(std::function<std::string(const std::string&)> rename);

}  // namespace skewlab
