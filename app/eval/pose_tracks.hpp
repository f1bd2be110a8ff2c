#pragma once

#include <vector>

#include "model/document.hpp"

namespace skewlab {

/// The keys of entities that change nothing but the numbers of their poses, in one flat array. They are
/// played from frame to frame with no props copied and no keys searched.
class PoseTracks {
 public:
  /// Whether the entity is one of those.
  [[nodiscard]] static bool suits(const Entity& entity);
  /// Adds a channel for one of its tracks, to be played into `value`. Both must outlive this.
  void add(const Track& track, double& value) { channels_.push_back({&value, &track}); }
  [[nodiscard]] std::size_t size() const { return channels_.size(); }
  [[nodiscard]] bool empty() const { return channels_.empty(); }
  /// Gives `count` channels from `first` the values that Track::at() would.
  void seek(std::size_t first, std::size_t count, double time);

 private:
  /// One track, with the stretch between keys that it was last in.
  struct Channel {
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

  std::vector<Channel> channels_;
};

}  // namespace skewlab
