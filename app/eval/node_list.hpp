#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/index_iterator.hpp"
#include "eval/node.hpp"

namespace skewlab {

/// The nodes of a frame. That of a crowd's member is worked out when it is asked for, and until then its
/// memory is not touched. So any code may ask for any node, but to go through them all costs what the crowds
/// save: see Frame::distinct_nodes().
class NodeList {
 public:
  using value_type = Node;

  NodeList() = default;
  NodeList(NodeList&& other) noexcept { swap(other); }
  NodeList& operator=(NodeList&& other) noexcept {
    swap(other);
    return *this;
  }
  ~NodeList() { reset(0); }

  [[nodiscard]] std::size_t size() const { return states_.size(); }
  [[nodiscard]] bool empty() const { return states_.empty(); }
  /// Only to be subtracted from a node's address. The node beside another may not be made yet.
  [[nodiscard]] const Node* data() const { return nodes_; }
  [[nodiscard]] const Node& operator[](std::size_t i) const {
    return states_[i] < State::Member ? make(i) : nodes_[i];
  }
  [[nodiscard]] Node& operator[](std::size_t i) { return states_[i] < State::Member ? make(i) : nodes_[i]; }
  [[nodiscard]] const Node& back() const { return (*this)[size() - 1]; }
  [[nodiscard]] IndexIterator<const NodeList> begin() const { return {this, 0}; }
  [[nodiscard]] IndexIterator<const NodeList> end() const { return {this, size()}; }

  /// False for a member of a crowd, and for a node that is not yet made.
  [[nodiscard]] bool is_ordinary(std::size_t i) const { return states_[i] == State::Ordinary; }

  /// Makes room for this many. Each is blank when it is first asked for, unless a crowd has it.
  void reset(std::size_t count);
  /// Changes their number by adding or removing some at `place`. The ordinary ones on either side are kept.
  void resize_at(std::size_t place, std::size_t count);
  void give_to_crowd(std::size_t first, std::size_t end);
  /// Has members worked out again when they are next asked for.
  void forget_members();

  /// Whose nodes these are. Frame keeps it true.
  Frame* frame = nullptr;

 private:
  enum class State : std::uint8_t { Unbuilt, Outdated, Member, Ordinary };

  Node& make(std::size_t index) const;
  void swap(NodeList& other) noexcept;

  Node* nodes_ = nullptr;
  mutable std::vector<State> states_;
  /// Those that are not Unbuilt, and those of them that were made as members.
  mutable std::vector<std::uint32_t> built_;
  mutable std::vector<std::uint32_t> members_;
};

}  // namespace skewlab
