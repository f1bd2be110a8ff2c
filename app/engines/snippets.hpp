#pragma once

#include "engines/engine.hpp"

// Code to paste. Each leaves out what is at the engine's default, so it suits an object that is new.
namespace skewlab::engines {

[[nodiscard]] std::string skewlab_code(const Values& v, const Values& defaults);
[[nodiscard]] std::string css_code(const Values& v, const Values& defaults);
[[nodiscard]] std::string akashic_code(const Values& v, const Values& defaults);
[[nodiscard]] std::string pixi_code(const Values& v, const Values& defaults);
[[nodiscard]] std::string konva_code(const Values& v, const Values& defaults);
[[nodiscard]] std::string fabric_code(const Values& v, const Values& defaults);
[[nodiscard]] std::string easel_code(const Values& v, const Values& defaults);
[[nodiscard]] std::string spine_code(const Values& v, const Values& defaults);
[[nodiscard]] std::string lottie_code(const Values& v, const Values& defaults);
[[nodiscard]] std::string godot_code(const Values& v, const Values& defaults);

/// translate, rotate, scale, skewX, skewY, then back from the pivot.
[[nodiscard]] std::string svg_list(const Pose& pose, Vec2 pivot);

/// The ways to write a bare matrix that are not engines.
inline constexpr std::array<std::string_view, 4> notations{"glm", "GLSL", "Canvas 2D", "LaTeX"};
[[nodiscard]] std::string notation_code(std::size_t notation, const Affine& matrix);

}  // namespace skewlab::engines
