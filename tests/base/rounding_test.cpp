#include <array>
#include <cmath>
#include <cstdio>

#include "base/number.hpp"
#include "support/support.hpp"

namespace skewlab::test {

TEST_CASE("rounding gives the digits that printf does, at ties too") {
  Random random(28);
  for (int round = 0; round < 20'000; ++round) {
    const int decimals = static_cast<int>(random.below(12));
    const double tie = (std::round(random.between(-2000, 2000)) + 0.5) / std::pow(10.0, decimals);
    const double value =
        round % 4 == 0 ? tie : random.between(-1, 1) * std::pow(10.0, random.between(-8, 14));
    std::array<char, 64> printed{};
    std::snprintf(printed.data(), printed.size(), "%.*f", decimals, value);
    std::string expected = printed.data();
    while (expected.find('.') != std::string::npos && (expected.back() == '0' || expected.back() == '.'))
      expected.pop_back();
    REQUIRE(format_rounded(value, decimals) == (expected == "-0" ? "0" : expected));
  }
}

}  // namespace skewlab::test
