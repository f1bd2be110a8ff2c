// The first byte picks the syntax, or the two engines to convert between.

#include "engines/convert.hpp"
#include "engines/transform_string.hpp"
#include "target.hpp"

namespace skewlab::fuzz {

void run(std::string_view input) {
  using namespace engines;
  if (input.empty()) return;
  const std::size_t choice = static_cast<unsigned char>(input[0]);
  input.remove_prefix(1);
  const std::size_t count = all_engines().size();
  if (choice >= count * count) {
    require(is_finite(parse_transform(input, static_cast<Syntax>(choice % 3))), "the matrix is finite");
    return;
  }
  const Reading reading = read_input(*all_engines()[choice / count], input);
  require(is_finite(reading.own_matrix), "the matrix is finite");
  const Written written = write_values(*all_engines()[choice % count], reading.placed);
  for (const Json::Member& member : written.values.members()) {
    const double* number = member.value.get<double>();
    require(number == nullptr || std::isfinite(*number), "every property is finite");
  }
}

}  // namespace skewlab::fuzz
