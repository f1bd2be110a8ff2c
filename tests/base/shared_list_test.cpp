#include "base/shared_list.hpp"

#include "support/support.hpp"

namespace skewlab::test {

TEST_CASE("a shared list does what a vector does, and its copies keep their items") {
  Random random(11);
  SharedList<int> list;
  std::vector<int> model;
  for (int step = 0; step < 300; ++step) {
    const SharedList<int> copy = list;
    const std::vector<int> before = model;
    std::array<std::ptrdiff_t, 3> at{};
    for (std::ptrdiff_t& one : at) one = static_cast<std::ptrdiff_t>(random.below(model.size() + 1));
    std::ranges::sort(at);
    if (step % 4 == 0) {
      const std::vector<int> more(random.below(2500), step);
      list.insert(list.begin() + at[1], more.begin(), more.end());
      model.insert(model.begin() + at[1], more.begin(), more.end());
    } else if (step % 4 == 1) {
      list.erase(list.begin() + at[0], list.begin() + at[1]);
      model.erase(model.begin() + at[0], model.begin() + at[1]);
    } else if (step % 4 == 2) {
      list.rotate(list.begin() + at[0], list.begin() + at[1], list.begin() + at[2]);
      std::rotate(model.begin() + at[0], model.begin() + at[1], model.begin() + at[2]);
    } else if (at[1] < std::ssize(model)) {
      list.set(at[1], model[at[1]] = -step);
    }
    REQUIRE(std::ranges::equal(list, model));
    REQUIRE(std::ranges::equal(copy, before));
    const auto difference =
        static_cast<std::size_t>(std::ranges::mismatch(model, before).in1 - model.begin());
    REQUIRE(list.mismatch(copy, 0, std::min(list.size(), copy.size())) == difference);
  }
}

}  // namespace skewlab::test
