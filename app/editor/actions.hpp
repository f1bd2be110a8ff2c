#pragma once

#include <string>
#include <variant>

#include "editor/menko_edits.hpp"
#include "editor/slide_edits.hpp"
#include "editor/step_list.hpp"

// What widgets, handles and keys ask of the Editor.
namespace skewlab::action {

/// An empty id selects nothing.
struct Select {
  std::string id;
};
struct SetProperty {
  std::string id;
  const EntityProperty* property = nullptr;
  Value value;
  /// It was dragged: a plain link then passes it on to its source, and any other link holds.
  bool is_drag = false;
};
/// Writes what differs from `props`, as a drag does.
struct Reshape {
  std::string id;
  Props props;
};
/// Writes only the numbers that differ, so that the others stay as they were typed.
struct SetPose {
  std::string id;
  Pose pose;
};
struct SetSceneProperty {
  const Property<Settings>* property = nullptr;
  Value value;
};
/// Gives the scene a style of its own, or with `file`, that file's.
struct SetStyle {
  Style style;
  std::string file;
};

/// Adds on top of everything, and selects it. A number is put after `id` if that is taken.
struct Add {
  std::string id;
  Props props;
  /// Empty, it goes at the top level.
  std::string parent;
};
/// Adds in the middle of the stage.
[[nodiscard]] inline Add add_centred(const Document& document, std::string id, Props props) {
  props.pose.placement = Placement::Anchor;
  props.pose.position = document.settings.stage().centre();
  return {std::move(id), std::move(props)};
}
struct Duplicate {
  std::string id;
};
struct Delete {
  std::string id;
};
struct Rename {
  std::string id;
  std::string new_id;
};
/// Moves an entity in the tree. Under a new parent it keeps its picture.
struct Move {
  enum class Where { Before, Into, After };
  std::string id;
  Where where = Where::After;
  std::string target;
};

/// Removes the key at `time`, or adds one with the present value.
struct ToggleKey {
  std::string id;
  const EntityProperty* property = nullptr;
  double time = 0;
};
struct ChangeKey {
  std::string id;
  const EntityProperty* property = nullptr;
  double time = 0;
  double new_time = 0;
  Ease ease;
};

struct Seek {
  double time = 0;
};
struct Undo {};
struct Redo {};

using Action =
    std::variant<Select, SetProperty, Reshape, SetPose, SetSceneProperty, SetStyle, Add, Duplicate, Delete,
                 Rename, Move, ToggleKey, ChangeKey, Seek, Undo, Redo, OnSlides, OnSteps, OnTable>;

}  // namespace skewlab::action
