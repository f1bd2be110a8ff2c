#pragma once

#include <string>
#include <variant>

#include "editor/click_edits.hpp"
#include "editor/clipping.hpp"
#include "editor/menko_edits.hpp"
#include "editor/slide_edits.hpp"
#include "editor/step_list.hpp"

// What widgets, handles and keys ask of the Editor.
namespace skewlab::action {

/// An empty id selects nothing.
struct Select {
  std::string id;
  std::vector<std::string> others;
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
/// Writes those of them that differ, as a drag does.
struct DragNumbers {
  std::string id;
  std::vector<std::pair<const EntityProperty*, double>> numbers;
};
/// Writes only the numbers that differ, so that the others stay as they were typed.
struct SetPose {
  std::string id;
  Pose pose;
};
struct SetPoses {
  std::vector<SetPose> each;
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

/// Adds, changes, renames or removes one of `let`. A new one belongs to the slide that is shown, if any.
struct SetNamedValue {
  /// Empty for a new one.
  std::string name;
  /// Empty, it is removed.
  std::optional<NamedValue> value;
};

/// Adds on top of everything, on the slide if one is shown, and selects it. A number is put after `id` if
/// that is taken.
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
/// The copies stand a little aside. A copy of the last copy stands as far from that as it does from its
/// original.
struct Duplicate {
  std::vector<std::string> ids;
};

/// On a slide, an entity that is not its own is hidden there instead. So, on a click, is one that was there
/// before.
struct Delete {
  std::vector<std::string> ids;
};

/// Puts siblings under a new parent, whose rectangle is round them.
struct Group {
  std::vector<std::string> ids;
};

/// Groups siblings, and repeats them in columns and rows that meet edge to edge.
struct Grid {
  std::vector<std::string> ids;
};
/// Puts its children in its place.
struct Ungroup {
  std::string id;
};

/// Moves entities, with the whole of their trees, from the slide to the scene or back.
struct Share {
  std::vector<std::string> ids;
  Owner to = Owner::Scene;
};

/// They keep their ids where they can, so that they glide from the slide that they came from.
struct Paste {
  Clipping clipping;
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
/// See Moment::clicks.
struct ShowClicks {
  std::optional<double> clicks;
};

struct Undo {};
struct Redo {};

using OnTree = std::variant<Add, Duplicate, Delete, Group, Grid, Ungroup, Share, Paste, Rename, Move>;
using Action = std::variant<Select, SetProperty, Reshape, DragNumbers, SetPose, SetPoses, SetSceneProperty,
                            SetStyle, SetNamedValue, ToggleKey, ChangeKey, Seek, ShowClicks, Undo, Redo,
                            OnTree, OnSlides, OnClicks, OnSteps, OnTable>;

}  // namespace skewlab::action
