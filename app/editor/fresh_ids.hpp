#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>

#include "scene/document.hpp"

namespace skewlab {

/// Hands out ids that a document does not use.
class FreshIds {
 public:
  explicit FreshIds(const Document& document);

  /// "logo", else "logo2", "logo3" and so on.
  [[nodiscard]] std::string like(const std::string& wanted);

 private:
  std::unordered_set<std::string> taken_;
  std::unordered_map<std::string, std::size_t> next_;
};

}  // namespace skewlab
