#include "base/color.hpp"

#include <utility>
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
  CHECK(decode_utf8("a\x80z\xE6\x96") == U"a\uFFFDz\uFFFD");
}

TEST_CASE("any bytes decode, and what was UTF-8 comes back") {
  Random random(2);
  for (int i = 0; i < 3000; ++i) {
    std::string bytes(random.below(7), ' ');
    for (char& byte : bytes) byte = "a \x80\xA0\xBF\xC3\xE6\xED\xF0\xF4\xFF"[random.below(11)];
    const std::string decoded = encode_utf8(decode_utf8(bytes));
    REQUIRE(is_utf8(decoded));
    REQUIRE((decoded == bytes) == is_utf8(bytes));
    REQUIRE(std::ranges::count(decoded, 'a') == std::ranges::count(bytes, 'a'));
  }
}

TEST_CASE("UTF-16 is read in either order, and half a pair is an error at its line") {
  using namespace std::string_view_literals;
  CHECK(to_utf8("\xFF\xFEz\0\x3D\xD8\x00\xDE"sv) == "z😀");
  CHECK(to_utf8("\0z\x65\x9C"sv) == "z斜");
  CHECK(has(error_of([] { (void)parse_json("[\0\n\0\"\0\x3D\xD8\"\0]\0"sv, "a.json"); }),
            "a.json:2: this text is not UTF-8"));
}

TEST_CASE("CSS hex colours") {
  CHECK(parse_color("#F80") == Color{255, 136, 0, 255});
  CHECK(parse_color("#12345678") == Color{0x12, 0x34, 0x56, 0x78});
  CHECK_FALSE(parse_color("#12345"));
  CHECK(mix({255, 0, 0, 255}, transparent, 0.5) == Color{255, 0, 0, 128});
}

TEST_CASE("a skew that is not a right angle is not shown as one") {
  for (const auto& [angle, text] :
       {std::pair{89.9999, "89.9999"}, {-89.96, "−89.96"}, {90.0, "90.0"}, {30.04, "30.0"}})
    CHECK(format_display(angle, angle_decimals(angle, 1)) == text);
}

}  // namespace skewlab::test
