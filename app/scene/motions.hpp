#pragma once

#include <deque>
#include <vector>

#include "scene/document.hpp"

namespace skewlab {

/// An entity whose keys change nothing but the numbers of its pose.
struct Motion {
  std::uint32_t first_strand = 0;
  std::uint32_t strands = 0;
  Props props;
};

/// Plays such entities from frame to frame without copying their props or searching their keys again.
class Motions {
 public:
  [[nodiscard]] static bool suits(const Entity& entity);
  /// It must suit, and outlive this.
  [[nodiscard]] Motion& add(const Entity& entity);
  /// Gives its props the values that Track::at() would.
  void seek(Motion& motion, double time);

 private:
  /// One track, with the stretch between keys that it was last in.
  struct Strand {
    double* value = nullptr;
    const Track* track = nullptr;
    /// Null is linear.
    const Ease* ease = nullptr;
    double start = 0;
    double end = 0;
    double from = 0;
    double to = 0;

    void find_stretch(double time);
  };

  std::deque<Motion> motions_;
  std::vector<Strand> strands_;
};

}  // namespace skewlab
