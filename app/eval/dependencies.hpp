#pragma once

#include <optional>
#include <vector>

#include "eval/frame.hpp"
#include "eval/scope.hpp"
#include "model/references.hpp"

namespace skewlab {

/// Something that one of an entity's properties reads.
struct Dependency {
  const EntityProperty* reader = nullptr;
  /// The step that needs the property.
  Stage stage = Stage::Drawing;
  bool is_time = false;
  /// Empty if it is the time, a value of `let`, or an id that nothing has.
  std::optional<std::size_t> node;
  /// Empty for a key that names nothing.
  std::optional<LiveKey> key;
};

/// Appends what the expression reads, directly or through `let`. `model` has the reader and the stage.
void add_dependencies(const Scope& scope, const Expression& expression, const Dependency& model,
                      std::vector<Dependency>& found, const Variables& variables = {});
/// Appends those of the node's links, texts and code.
void add_dependencies(const Frame& frame, const Node& node, std::vector<Dependency>& found);

}  // namespace skewlab
