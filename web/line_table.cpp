// Prints the table of web/program/line_table.hpp. libunibreak's source is not to be had from every mirror, so
// the browser gets what the installed library says of each pair of characters.

#include <array>
#include <cstddef>
#include <iostream>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <linebreak.h>

namespace {

char verdict_between(utf32_t before, utf32_t after) {
  // At the start of a text, a space or a mark would be taken for something else.
  const std::array<utf32_t, 3> text{U'a', before, after};
  std::array<char, 3> verdicts{};
  set_linebreaks_utf32(text.data(), text.size(), "", verdicts.data());
  return verdicts[1];
}

/// Characters that behave alike beside one of each of Unicode's classes are of one class.
std::string behaviour_of(utf32_t character) {
  constexpr std::u32string_view probes =
      U"(})\"\u00A0々!/,$%1aא一…-|´—\u200B\u0301\u2060가각ᄀᅠᆨ ";
  std::string verdicts;
  for (const char32_t probe : probes)
    verdicts.append({verdict_between(character, probe), verdict_between(probe, character)});
  return verdicts;
}

}  // namespace

int main() {
  constexpr utf32_t end_of_assigned = 0x40000;
  init_linebreak();
  std::map<std::string, std::size_t> classes;
  std::vector<utf32_t> examples;
  std::cout << "#include \"line_table.hpp\"\nstatic const skewlab::LineTable::Run runs[] = {\n";
  for (std::size_t last = end_of_assigned, c = 0; c < end_of_assigned; ++c) {
    if (c == 0xFFFF || (c >= 0x1F1E6 && c <= 0x1F1FF)) continue;  // line_breaks() never asks about these.
    const auto [found, is_new] = classes.try_emplace(behaviour_of(c), examples.size());
    if (is_new) examples.push_back(c);
    if (found->second != last) std::cout << '{' << c << ", " << found->second << "},\n";
    last = found->second;
  }
  std::cout << "};\nstatic const char verdicts[] = {";
  for (const utf32_t before : examples) {
    for (const utf32_t after : examples) std::cout << int{verdict_between(before, after)} << ',';
  }
  std::cout << "};\nconst skewlab::LineTable skewlab::line_table{runs, " << examples.size()
            << ", verdicts};\n";
}
