#pragma once

#include <compare>
#include <cstddef>
#include <iterator>
#include <type_traits>
#include <utility>

namespace skewlab {

/// A random-access iterator for any list that has operator[] and value_type.
template <typename List>
struct IndexIterator {
  using value_type = typename List::value_type;  // NOLINT(readability-redundant-typename): Clang 15 needs it.
  using reference = const value_type&;
  using pointer = const value_type*;
  using difference_type = std::ptrdiff_t;
  using iterator_category = std::random_access_iterator_tag;

  List* list = nullptr;
  std::size_t index = 0;

  reference operator*() const { return (*list)[index]; }
  pointer operator->() const { return &**this; }
  reference operator[](difference_type by) const { return *(*this + by); }
  IndexIterator& operator+=(difference_type by) { return *this = *this + by; }
  IndexIterator& operator-=(difference_type by) { return *this += -by; }
  IndexIterator& operator++() { return *this += 1; }
  IndexIterator& operator--() { return *this -= 1; }
  IndexIterator operator++(int) { return std::exchange(*this, *this + 1); }
  IndexIterator operator--(int) { return std::exchange(*this, *this - 1); }
  friend IndexIterator operator+(IndexIterator from, difference_type by) {
    return {from.list, from.index + by};
  }
  friend IndexIterator operator+(difference_type by, IndexIterator from) { return from + by; }
  friend IndexIterator operator-(IndexIterator from, difference_type by) { return from + -by; }
  friend difference_type operator-(IndexIterator to, IndexIterator from) {
    return static_cast<difference_type>(to.index - from.index);
  }
  auto operator<=>(const IndexIterator&) const = default;
};

}  // namespace skewlab
