#include "base/color.hpp"
#include "base/number.hpp"
#include "support/support.hpp"

namespace skewlab::test {

TEST_CASE("displayed numbers have a real minus, and never a negative zero or NaN") {
  CHECK(format_display(-0.21, 2) == "−0.21");
  CHECK(format_display(-0.001, 2) == "0.00");
  CHECK(format_display(std::nan(""), 2) == "—");
  CHECK(format_display(-1.6e16, 2) == "−1.6e16");
  CHECK(format_brief(520, 1) == "520");
  CHECK(format_rounded(100, 3) == "100");
  CHECK(format_exact(-0.0) == "0");
  CHECK(format_count(1234567) == "1,234,567");
}

TEST_CASE("numbers are read as people type them") {
  CHECK(parse_number("1,5") == 1.5);
  CHECK(parse_number(" −2.5e1 ") == -25);
  CHECK(parse_number("+0,125") == 0.125);
  for (const char* bad : {"1,000", "", "abc", "1e999", "nan", "1.2.3", "+-1"}) CHECK_FALSE(parse_number(bad));
}

TEST_CASE("every double survives being written and read") {
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const double value = random.between(-1, 1) * std::pow(10, random.between(-20, 20));
    REQUIRE(parse_number(format_exact(value)) == value);
  }
}

TEST_CASE("UTF-8 is decoded strictly") {
  CHECK(decode_utf8("aé斜😀") == U"aé斜😀");
  for (const char* bad : {"\xC0\x80", "\xED\xA0\x80", "\xE6\x96", "\x80"}) CHECK_FALSE(is_utf8(bad));
}

TEST_CASE("CSS hex colours") {
  CHECK(parse_color("#F80") == Color{255, 136, 0, 255});
  CHECK(parse_color("#12345678") == Color{0x12, 0x34, 0x56, 0x78});
  CHECK_FALSE(parse_color("#12345"));
  CHECK(mix({255, 0, 0, 255}, transparent, 0.5) == Color{255, 0, 0, 128});
}

}  // namespace skewlab::test
