#include "eval/scope.hpp"

namespace skewlab {
namespace {

const Node* parent_node(const Frame& frame, const Node& node) {
  return node.parent ? &frame.nodes[*node.parent] : nullptr;
}

/// From a node among the first copies to its twin in the copies that `reader` lies in.
std::size_t in_same_copy(const Frame& frame, const Node& reader, std::size_t index) {
  if (reader.parent) index = in_same_copy(frame, frame.nodes[*reader.parent], index);
  const auto start = static_cast<std::size_t>(&reader - frame.nodes.data());
  const std::size_t shifted = index + reader.copy.number * (reader.end - start);
  return shifted >= start && shifted < reader.end ? shifted : index;
}

}  // namespace

Scope::Scope(const Frame& shown, const Node* reader) : frame(shown) {
  if (reader != nullptr && !frame.first_nodes.empty()) node = &original_of(frame, *reader);
}

std::optional<std::size_t> Scope::index_of(std::string_view id) const {
  const std::optional<std::size_t> first = frame.index_of(id);
  return first && node != nullptr ? in_same_copy(frame, *node, *first) : first;
}

const Node* Scope::copy_for(const Reference& reference) const {
  return node != nullptr && is_of_repeat(reference) ? nearest_copy(!reference.key.empty()) : nullptr;
}

const Node* Scope::nearest_copy(bool of_list) const {
  for (const Node* up = node; up != nullptr; up = parent_node(frame, *up)) {
    if (!up->props->tree->repeat.empty() && !(of_list && repeat_of(*up).items.empty())) return up;
  }
  return nullptr;
}

const Node& original_of(const Frame& frame, const Node& node) {
  return node.copy.original == Copy::none ? node : original_of(frame, frame.nodes[node.copy.original]);
}

std::string name_of(const Frame& frame, const Node& node) {
  if (frame.first_nodes.empty()) return node.entity->id;
  std::string numbers;
  for (const Node* up = &node; up != nullptr; up = parent_node(frame, *up)) {
    if (!up->props->tree->repeat.empty()) numbers.insert(0, "[" + std::to_string(up->copy.number) + "]");
    if (up->copy.is_held) return name_of(frame, frame.nodes[*up->parent]) + "/" + node.entity->id + numbers;
  }
  return node.entity->id + numbers;
}

}  // namespace skewlab
