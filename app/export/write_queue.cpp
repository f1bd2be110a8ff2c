#include "export/write_queue.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "base/error.hpp"

namespace skewlab {

void WriteQueue::finish_oldest() {
  Running oldest = std::move(running_.front());
  running_.pop_front();
  bytes_ -= oldest.bytes;
  try {
    oldest.done.get();
  } catch (const Error& error) {
    if (std::exchange(failed_batch_, oldest.batch) != oldest.batch) faults_.emplace_back(error.what());
  }
}

void WriteQueue::add(std::function<void()> work, std::size_t bytes) {
  constexpr std::size_t most_bytes = std::size_t{64} << 20;
  const std::size_t most = std::max(1U, std::thread::hardware_concurrency());
  while (!running_.empty() && (running_.size() >= most || bytes_ + bytes > most_bytes)) finish_oldest();
  if (failed_batch_ == batch_) {
    const std::string fault = std::move(faults_.back());
    faults_.pop_back();
    throw Error(fault);
  }
  bytes_ += bytes;
  running_.push_back({std::async(std::launch::async, std::move(work)), bytes, batch_});
  if (bytes > most_bytes) running_.back().done.wait();
}

std::vector<std::string> WriteQueue::finish() {
  while (!running_.empty()) finish_oldest();
  start_batch();
  return std::exchange(faults_, {});
}

}  // namespace skewlab
