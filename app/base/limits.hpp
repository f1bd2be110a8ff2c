#pragma once

#include <cstddef>

/// Past any of these comes a refusal that names it, before the memory is spent.
namespace skewlab::limits {

inline constexpr std::size_t scene_bytes = std::size_t{64} << 20;
inline constexpr std::size_t entities = 250'000;
/// What `repeat` and `copyOf` draw in all, with their children.
inline constexpr std::size_t copies = 1'000'000;
inline constexpr std::size_t repeat_items = 10'000;
inline constexpr int entity_levels = 128;
inline constexpr std::size_t slides = 1'000;
/// In the `clicks` of one slide.
inline constexpr std::size_t clicks = 200;
inline constexpr std::size_t json_values = 6'000'000;

inline constexpr std::size_t image_bytes = std::size_t{600} << 20;
inline constexpr int image_side = 16'384;
inline constexpr std::size_t image_pixels = 128'000'000;

inline constexpr std::size_t svg_bytes = std::size_t{32} << 20;
inline constexpr std::size_t font_bytes = std::size_t{64} << 20;
inline constexpr std::size_t menko_cards = 500;
inline constexpr std::size_t menko_throws = 1'000;

/// Brackets within brackets, in what is pasted or typed.
inline constexpr int nesting = 64;
/// In the `let` of a scene, or of a slide.
inline constexpr std::size_t named_values = 200;
inline constexpr std::size_t formula_characters = 10'000;
inline constexpr std::size_t path_segments = 100'000;
inline constexpr std::size_t transform_steps = 256;
/// Points that the warps of one picture are worked out at.
inline constexpr int warp_samples = 3'000'000;
inline constexpr std::size_t traces = 200;
/// Planes that are sorted by depth against each other.
inline constexpr std::size_t sorted_planes = 2'000;
/// In one mesh, and of all that a space draws.
inline constexpr std::size_t faces = 20'000;
inline constexpr std::size_t face_corners = 200;
inline constexpr int export_side = 16'384;
inline constexpr std::size_t export_frames = 10'000;
/// In one video of a whole talk: an hour, at the usual rate.
inline constexpr std::size_t talk_frames = 90'000;

}  // namespace skewlab::limits
