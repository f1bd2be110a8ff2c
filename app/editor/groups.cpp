#include "editor/groups.hpp"

namespace skewlab {
namespace {

/// The outermost group round the node that passes the test, or else the node.
template <typename Test>
std::size_t outermost_group(const Frame& frame, std::size_t index, bool heeds_live, Test is_closed) {
  std::size_t found = index;
  for (const Node* node = &frame.nodes[index]; node->parent && !node->kind->is_marker;
       node = &frame.nodes[*node->parent]) {
    const Node& parent = frame.nodes[*node->parent];
    if (parent.kind->axes != nullptr || parent.props->space->perspective || node->is_in_space() ||
        (heeds_live && (node->props->live || parent.props->live == false)))
      break;
    if (parent.is_group() && is_closed(*node->parent)) found = *node->parent;
  }
  return found;
}

/// Each copy of a repeat stands for its one entity.
std::size_t first_copy(const Frame& frame, std::size_t index) {
  return frame.nodes[index].copy.is_extra ? frame.index_of(frame.nodes[index].entity->id).value() : index;
}

}  // namespace

std::size_t with_its_group(const Frame& frame, std::size_t index, std::optional<std::size_t> selected,
                           bool is_presenting) {
  return outermost_group(frame, first_copy(frame, index), is_presenting, [&](std::size_t group) {
    return !(selected > group && selected < std::size_t{frame.nodes[group].end});
  });
}

std::optional<std::size_t> inside_group(const Frame& frame, std::size_t index, std::size_t selected) {
  index = first_copy(frame, index);
  if (!frame.nodes[selected].is_group() || index <= selected || index >= frame.nodes[selected].end)
    return std::nullopt;
  return outermost_group(frame, index, false, [&](std::size_t group) { return group > selected; });
}

}  // namespace skewlab
