// What texts with live values come to in a frame.
#pragma once

#include <memory>
#include <string>

#include "eval/live_values.hpp"

namespace skewlab {

[[nodiscard]] TextStyle style_of_text(const Frame& frame, const Node& node);

/// The text with its live values, as a reader would copy it down.
[[nodiscard]] std::string displayed_text(const std::string& text, const Scope& scope, TextSyntax syntax,
                                         bool ascii_minus = false);
/// TeX for a number that keeps room for any in this range, so that nothing round it moves.
[[nodiscard]] std::string live_number_tex(double value, int decimals, Range room = {-1, 1});

/// Gives the node its text, laid out. It is laid out again only if its characters or its style have changed.
void lay_out_text(Frame& frame, std::size_t index);
/// Gives the node its filled_options, if it needs them.
void fill_overlay_labels(Frame& frame, Node& node);
/// Gives the frame its title and its caption.
void fill_headings(Frame& frame);

/// For screen readers: the scene's `alt`, or else its title and its caption as plain words.
[[nodiscard]] std::string description_of(const Frame& frame);

/// For Kind::describe: its text as it is shown.
void describe_text(const Frame& frame, const Node& node, Json::Object& facts);

}  // namespace skewlab
