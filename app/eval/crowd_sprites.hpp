// The sprites of a crowd, made without nodes. They come to what the steps of eval/steps.hpp would give.
#pragma once

#include "eval/frame.hpp"

namespace skewlab {

/// Which number of a pose the row holds, if any.
[[nodiscard]] std::optional<PoseNumber> pose_number_of(const PropertyInfo& row);
[[nodiscard]] bool holds_opacity(const PropertyInfo& row);

/// Takes the looks, matrices and keys of a crowd of entities from the scene.
void read_entities(Frame& frame, Crowd& crowd);

/// All that the copies of `model` depend on. It is `last` if that has not changed.
[[nodiscard]] std::shared_ptr<const CopyRecipe> recipe_of(const Frame& frame, const Node& model,
                                                          const std::shared_ptr<const CopyRecipe>& last);

// These touch nothing but their crowd, so any thread may call them.
void play_keys(Crowd& crowd, double time);
void follow_recipe(Crowd& crowd);

}  // namespace skewlab
