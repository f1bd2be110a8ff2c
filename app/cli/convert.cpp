#include "engines/convert.hpp"

#include <iostream>

#include "cli/commands.hpp"

namespace skewlab {

int run_convert(const ConvertArguments& arguments) {
  std::string input = arguments.input;
  if (input == "-") {
    input.resize((std::size_t{1} << 20) + 1);
    input.resize(std::cin.read(input.data(), static_cast<std::streamsize>(input.size())).gcount());
    if (input.size() > std::size_t{1} << 20) throw Error("the input is over the limit of 1 MiB.");
  }
  const engines::Reading reading = engines::read_input(*arguments.from, input);
  const engines::Written written = engines::write_values(*arguments.to, reading.placed);
  if (!written.exact)
    std::cerr
        << "warning: " << arguments.to->title
        << " cannot express this skew or collapse. What follows is near it, and not the same picture.\n";
  if (!arguments.json) {
    std::cout << written.code << '\n';
    return 0;
  }

  const std::array<double, 6> cells = reading.own_matrix.cells();
  std::cout << write_json(Json::Object{{"matrix", Json::Array(cells.begin(), cells.end())},
                                       {"props", written.values.listed()},
                                       {"exact", written.exact},
                                       {"code", written.code}});
  return 0;
}

}  // namespace skewlab
