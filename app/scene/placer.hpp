#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "scene/frame.hpp"

namespace skewlab {

/// The steps from a node's props to the rest of it, and what they keep from one frame to the next. Each step
/// takes the numbers that it reads as they stand: `Linker` sees to the order.
class Placer {
 public:
  /// Its picture, its size, and its text where the size comes from that.
  void measure(Frame& frame, std::size_t index);
  /// Its matrices. It must be measured, and its parent placed.
  void place(Frame& frame, std::size_t index);
  /// Its outline and any other text, which may show the numbers of any entity.
  void finish(Frame& frame, std::size_t index);

  std::size_t matrices_built = 0;

 private:
  struct CachedMatrix {
    // The whole pose is compared, so a change of skew alone is noticed like any other.
    Pose pose;
    Vec2 size{0};
    double progress = 1;
    std::optional<Affine> local = Affine{};
  };
  struct CachedText {
    std::string id;
    TextStyle style;
    std::shared_ptr<const TextBlock> block;
  };
  struct CachedPath {
    std::string data;
    std::shared_ptr<const Contours> contours;
  };

  void lay_out(Frame& frame, std::size_t index);
  void read_path(Frame& frame, std::size_t index);

  std::vector<CachedMatrix> matrices_;
  std::unordered_map<std::size_t, CachedText> texts_;
  std::unordered_map<std::size_t, CachedPath> paths_;
};

/// Combines the node's own matrix with its parent's.
void inherit_matrix(const Frame& frame, Node& node);
/// Adds a fault in what the node says for this property.
void add_fault(Frame& frame, const Node& node, const EntityProperty& property, const std::string& cause,
               bool is_link = true);

}  // namespace skewlab
