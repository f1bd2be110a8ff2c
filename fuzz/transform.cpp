// The first byte picks the two engines to convert between, or a paste.

#include "engines/convert.hpp"
#include "engines/paste.hpp"
#include "target.hpp"

namespace skewlab::fuzz {

void run(std::string_view input) {
  using namespace engines;
  if (input.empty()) return;
  const std::size_t choice = static_cast<unsigned char>(input[0]);
  input.remove_prefix(1);
  const std::size_t count = all_engines().size();
  if (choice >= count * count) {
    require(is_finite(read_pasted(input, nullptr, {200, 100}).input.reading().own_matrix),
            "the matrix is finite");
    return;
  }
  const Input read = read_input(*all_engines()[choice / count], input);
  require(is_finite(read.reading().own_matrix), "the matrix is finite");
  const Written written = convert(read, *all_engines()[choice % count]);
  for (const Json::Member& member : written.values.members()) {
    const double* number = member.value.get<double>();
    require(number == nullptr || std::isfinite(*number), "every property is finite");
  }
}

}  // namespace skewlab::fuzz
