// What the browser has in place of libunibreak and EGL.

#include <algorithm>
#include <string>

#include <linebreak.h>

#include "gpu/context.hpp"
#include "line_table.hpp"

void init_linebreak() {}

void set_linebreaks_utf32(const utf32_t* s, size_t len, const char* /*lang*/, char* brks) {
  const skewlab::LineTable& table = skewlab::line_table;
  const auto kind_of = [&](char32_t c) {
    return (std::ranges::upper_bound(table.runs, c, {}, &skewlab::LineTable::Run::first) - 1)->kind;
  };
  for (size_t i = 0; i + 1 < len; ++i)
    brks[i] = table.verdicts[kind_of(s[i]) * table.kinds + kind_of(s[i + 1])];
}

namespace skewlab {

std::string describe_gl() { return "WebGL 2"; }

}  // namespace skewlab
