#pragma once

#include <variant>

#include "scene/document.hpp"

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
/// Adds on top of everything, and selects it. A number is put after `id` if that is taken.
struct Add {
  std::string id;
  Props props;
};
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
/// `id` is that of a card, a throw or the table.
struct SetTableProperty {
  std::string id;
  const PropertyInfo* property = nullptr;
  Value value;
};
[[nodiscard]] inline SetTableProperty set_table(std::string_view key, Value value) {
  return {std::string(table_id), &find_property(table_properties(), key), std::move(value)};
}
/// Gives it an id, and plays it.
struct AddThrow {
  menko::Throw slam;
};
/// Lays a new card on the table, and explains it.
struct AddCard {};
struct RemovePiece {
  std::string id;
};
struct ClearThrows {};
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
  Ease ease = Ease::Linear;
};
/// Captures what is shown as a new slide, after the present one.
struct AddSlide {};
// These three act on the slide that is shown.
struct ChangeSlide {
  Slide slide;
};
struct MoveSlide {
  std::size_t place = 0;
};
struct DeleteSlide {};
struct ShowSlide {
  std::optional<std::size_t> slide;
};
struct Seek {
  double time = 0;
};
struct Undo {};
struct Redo {};

using Action =
    std::variant<Select, SetProperty, SetPose, SetSceneProperty, Add, Duplicate, Delete, Rename, Move,
                 SetTableProperty, AddThrow, AddCard, RemovePiece, ClearThrows, ToggleKey, ChangeKey,
                 AddSlide, ChangeSlide, MoveSlide, DeleteSlide, ShowSlide, Seek, Undo, Redo>;

}  // namespace skewlab::action
