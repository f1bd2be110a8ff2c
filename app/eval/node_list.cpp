#include "eval/node_list.hpp"

#include <algorithm>
#include <cstring>

#include "eval/frame.hpp"

namespace skewlab {

void NodeList::swap(NodeList& other) noexcept {
  std::swap(nodes_, other.nodes_);
  states_.swap(other.states_);
  built_.swap(other.built_);
  members_.swap(other.members_);
}

void NodeList::reset(std::size_t count) {
  for (const std::size_t index : built_) {
    std::destroy_at(nodes_ + index);
    states_[index] = State::Unbuilt;
  }
  built_.clear();
  members_.clear();
  if (count == size()) return;
  std::allocator<Node> memory;
  if (nodes_ != nullptr) memory.deallocate(std::exchange(nodes_, nullptr), size());
  states_ = {};
  if (count > 0) nodes_ = memory.allocate(count);
  states_.resize(count);
}

void NodeList::resize_at(std::size_t place, std::size_t count) {
  if (count == size()) return;
  NodeList old = std::move(*this);
  reset(count);
  const std::size_t removed = old.size() - std::min(old.size(), count);
  for (const std::size_t from : old.built_) {
    if (!old.is_ordinary(from) || (from >= place && from < place + removed)) continue;
    const std::size_t to = from < place ? from : from + count - old.size();
    std::construct_at(nodes_ + to, std::move(old.nodes_[from]));
    states_[to] = State::Ordinary;
    built_.push_back(static_cast<std::uint32_t>(to));
  }
}

void NodeList::give_to_crowd(std::size_t first, std::size_t end) {
  // Mostly there is none to change.
  if (std::memchr(&states_[first], static_cast<int>(State::Ordinary), end - first) != nullptr)
    std::ranges::replace(std::span(states_).subspan(first, end - first), State::Ordinary, State::Outdated);
}

void NodeList::forget_members() {
  for (const std::size_t index : members_) states_[index] = State::Outdated;
  members_.clear();
}

Node& NodeList::make(std::size_t index) const {
  if (states_[index] == State::Unbuilt) {
    std::construct_at(nodes_ + index);
    built_.push_back(static_cast<std::uint32_t>(index));
  }
  const Crowd* crowd = frame->crowd_of(index);
  states_[index] = crowd != nullptr ? State::Member : State::Ordinary;
  if (crowd == nullptr) return nodes_[index] = {};
  members_.push_back(static_cast<std::uint32_t>(index));
  make_member(*frame, *crowd, index);
  return nodes_[index];
}

}  // namespace skewlab
