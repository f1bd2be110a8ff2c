#pragma once

#include <algorithm>
#include <initializer_list>
#include <memory>
#include <vector>

#include "base/index_iterator.hpp"

namespace skewlab {

/// A list whose copies share their items, chunk by chunk, until one is changed. To copy a long list and
/// change one item takes a thousandth of the work that a std::vector would.
template <typename Item>
class SharedList {
 public:
  using value_type = Item;
  using const_iterator = IndexIterator<const SharedList>;

  SharedList() = default;
  SharedList(std::initializer_list<Item> items) { insert(end(), items.begin(), items.end()); }

  [[nodiscard]] std::size_t size() const {
    return empty() ? 0 : (chunks_.size() - 1) * chunk_size + chunks_.back()->size();
  }
  [[nodiscard]] bool empty() const { return chunks_.empty(); }
  [[nodiscard]] const Item& operator[](std::size_t i) const {
    return (*chunks_[i / chunk_size])[i % chunk_size];
  }
  [[nodiscard]] const Item& front() const { return (*this)[0]; }
  [[nodiscard]] const Item& back() const { return chunks_.back()->back(); }
  [[nodiscard]] const_iterator begin() const { return {this, 0}; }
  [[nodiscard]] const_iterator end() const { return {this, size()}; }

  void set(std::size_t i, Item item) { own_chunk(i / chunk_size)[i % chunk_size] = std::move(item); }
  void push_back(Item item) {
    if (size() % chunk_size == 0) chunks_.push_back(std::make_shared<Chunk>());
    own_chunk(chunks_.size() - 1).push_back(std::move(item));
  }
  template <typename Iterator>
  void insert(const_iterator place, Iterator first, Iterator last) {
    std::vector<Item> rest(first, last);
    rest.insert(rest.end(), place, end());
    replace_from(place - begin(), rest);
  }
  void insert(const_iterator place, const Item& item) { insert(place, &item, &item + 1); }
  void erase(const_iterator first, const_iterator last) { replace_from(first - begin(), {last, end()}); }
  /// As std::rotate().
  void rotate(const_iterator first, const_iterator middle, const_iterator last) {
    std::vector<Item> items(middle, last);
    items.insert(items.end(), first, middle);
    for (Item& item : items) set((first++).index, std::move(item));
  }

  /// The first index from `first` on where the two differ, or else `last`. Both must be that long.
  [[nodiscard]] std::size_t mismatch(const SharedList& other, std::size_t first, std::size_t last) const {
    while (first < last) {
      if (chunks_[first / chunk_size] == other.chunks_[first / chunk_size]) {
        first += chunk_size - first % chunk_size;
      } else if ((*this)[first] == other[first]) {
        ++first;
      } else {
        return first;
      }
    }
    return last;
  }
  [[nodiscard]] bool operator==(const SharedList& other) const {
    return size() == other.size() && mismatch(other, 0, size()) == size();
  }

 private:
  using Chunk = std::vector<Item>;
  static constexpr std::size_t chunk_size = 1024;

  Chunk& own_chunk(std::size_t index) {
    std::shared_ptr<Chunk>& chunk = chunks_[index];
    if (chunk.use_count() > 1) chunk = std::make_shared<Chunk>(*chunk);
    return *chunk;
  }

  void replace_from(std::size_t kept, const std::vector<Item>& rest) {
    chunks_.resize((kept + chunk_size - 1) / chunk_size);
    if (kept % chunk_size != 0) own_chunk(chunks_.size() - 1).resize(kept % chunk_size);
    for (const Item& item : rest) push_back(item);
  }

  /// All but the last are full, and none is empty.
  std::vector<std::shared_ptr<Chunk>> chunks_;
};

}  // namespace skewlab
