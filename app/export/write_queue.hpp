#pragma once

#include <deque>
#include <functional>
#include <future>
#include <string>
#include <vector>

namespace skewlab {

/// Encodes and writes files on other threads while the next are drawn.
class WriteQueue {
 public:
  /// The files that are added from now on belong together: once one has failed, add() throws its Error.
  void start_batch() { ++batch_; }
  /// Waits until there is room. `bytes` is how much memory the work holds.
  void add(std::function<void()> work, std::size_t bytes);
  /// Waits for all of it. Returns the first fault of each batch that add() has not thrown.
  [[nodiscard]] std::vector<std::string> finish();

 private:
  struct Running {
    std::future<void> done;
    std::size_t bytes = 0;
    std::size_t batch = 0;
  };
  void finish_oldest();

  std::deque<Running> running_;
  std::size_t bytes_ = 0;
  std::size_t batch_ = 1;
  std::size_t failed_batch_ = 0;
  std::vector<std::string> faults_;
};

}  // namespace skewlab
