#include "platform/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "platform/system.hpp"

namespace skewlab {

void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    for (std::size_t i = next++; i < count; i = next++) work(i);
  };
  if constexpr (in_browser) {
    take_turns();
  } else {
    constexpr std::size_t least_each = 8;
    static const std::size_t cores = std::thread::hardware_concurrency();
    std::vector<std::future<void>> others;
    for (std::size_t i = 1; i < std::min(cores, count / least_each); ++i)
      others.push_back(std::async(std::launch::async, take_turns));
    take_turns();
    for (std::future<void>& other : others) other.get();
  }
}

}  // namespace skewlab
