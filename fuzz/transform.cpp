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
  const Input read = choice >= count * count ? read_pasted(input, nullptr, {200, 100}).input
                                             : read_input(*all_engines()[choice / count], input);
  require(read.is_in_perspective() ? is_finite(read.chain->matrix(read.size))
                                   : is_finite(read.reading().own_matrix),
          "the matrix is finite");
  if (choice >= count * count) return;
  const Written written = convert(read, *all_engines()[choice % count]);
  for (const Json::Member& member : written.values.members()) {
    const double* number = member.value.get<double>();
    require(number == nullptr || std::isfinite(*number), "every property is finite");
  }
}

}  // namespace skewlab::fuzz
