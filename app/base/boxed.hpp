#pragma once

#include <memory>

namespace skewlab {

/// A value that most owners leave at its default. It then takes one pointer, and copies share it until one
/// changes.
template <typename T>
class Boxed {
 public:
  [[nodiscard]] const T& operator*() const {
    static const T usual;
    return held_ ? *held_ : usual;
  }
  [[nodiscard]] const T* operator->() const { return &**this; }
  [[nodiscard]] bool is_untouched() const { return !held_; }

  /// To read from a const owner, or to write to another.
  [[nodiscard]] const T& reach() const { return **this; }
  [[nodiscard]] T& reach() {
    if (held_.use_count() != 1) held_ = std::make_shared<T>(**this);
    return *held_;
  }

  bool operator==(const Boxed& other) const { return held_ == other.held_ || **this == *other; }

 private:
  std::shared_ptr<T> held_;
};

}  // namespace skewlab
