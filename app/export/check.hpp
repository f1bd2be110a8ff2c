#pragma once

#include <optional>
#include <string>

#include "export/format.hpp"

namespace skewlab {

/// How two pictures of one size differ, beyond what another GPU's rounding would do.
///
/// They differ if three or more pixels are off by over 24/255 and each touch another such pixel, as a moved
/// edge or a changed digit is; or if over 1% of all pixels are off by over 4/255, as a changed colour is. For
/// a format that loses detail, a `slack` of 2 makes those 48 and 16. With a `slack` of 0, any change counts.
/// Returns `fresh` in grey with the differences in red.
[[nodiscard]] std::optional<Image> difference(const Image& old, const Image& fresh, int slack = 1);

/// `what` is the name that the reason gives the picture.
[[nodiscard]] std::optional<Mismatch> compare_images(const Image& old, const Image& fresh, int slack,
                                                     const std::string& what);

/// Given two PNGs that carry live figures. Their fonts' files may be of different releases.
[[nodiscard]] std::optional<Mismatch> compare_live_scenes(std::string_view old, std::string_view fresh);

/// Says which releases of the fonts an export was made with, since others would set its text differently.
[[nodiscard]] std::string font_mark();
/// For a figure with text that is out of date: a sentence on its fonts, unless they are known to be ours.
[[nodiscard]] std::optional<std::string> explain_fonts(const Path& figure);

/// Compares a figure with one that was just made.
[[nodiscard]] std::optional<Mismatch> compare_files(const Path& old, const Path& fresh, const Format& format,
                                                    const Reel& reel, bool exact);

}  // namespace skewlab
