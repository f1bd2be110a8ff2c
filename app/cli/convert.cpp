#include "engines/convert.hpp"

#include <iostream>
#include <string>

#include "cli/commands.hpp"

namespace skewlab {

int run_convert(const ConvertArguments& arguments) {
  const std::string input =
      arguments.input == "-" ? read_standard_input(std::size_t{1} << 20) : arguments.input;
  const engines::Input read = engines::read_input(*arguments.from, input, arguments.size);
  const engines::Written written = engines::convert(read, *arguments.to);
  for (const std::string& note : read.notes) std::cerr << "note: " << note << '\n';
  if (read.own_matrix3d && !is_2d(*read.own_matrix3d) && arguments.to->write_chain == nullptr)
    std::cerr << "note: " << arguments.to->title
              << " has no depth, so this is the flat picture, seen along z.\n";
  if (const engines::Engine* other = arguments.from->is_3d ? arguments.to : arguments.from;
      arguments.from->is_3d != arguments.to->is_3d &&
      (other == &engines::skewlab_engine() || other == &engines::matrix_engine()))
    std::cerr << "note: y is mirrored, since it is up in three.js and down on the stage. A space takes "
                 "three.js's numbers as they are.\n";
  if (written.fit == engines::Fit::Beyond && arguments.to->is_3d) {
    std::cerr
        << "warning: " << arguments.to->title
        << "'s position, rotation and scale cannot hold a shear or a perspective. What they give is near it. "
           "The last line sets the exact matrix in their place.\n";
  } else if (written.fit == engines::Fit::Beyond) {
    std::cerr
        << "warning: " << arguments.to->title
        << " cannot express this skew or collapse. What follows is near it, and not the same picture.\n";
  } else if (written.fit == engines::Fit::Partial) {
    std::cerr << "warning: the input also moves the object in a way that is not converted, as a note says.\n";
  } else if (written.fit == engines::Fit::NeedsSize && read.is_in_perspective()) {
    std::cerr << "warning: this perspective depends on the object's size, so what follows is right only "
                 "about its origin. Add --size WxH.\n";
  } else if (written.fit == engines::Fit::NeedsSize) {
    std::cerr << "warning: where this puts the object depends on its size, so what follows has the right "
                 "shape in the wrong place. Add --size WxH.\n";
  }
  if (!arguments.json) {
    std::cout << written.code << '\n';
    return 0;
  }

  const auto list = [](const auto& cells) { return Json(Json::Array(cells.begin(), cells.end())); };
  Json::Object facts{{"matrix", read.is_in_perspective() ? Json() : list(read.reading().own_matrix.cells())},
                     {"props", written.values.listed()},
                     {"exact", written.exact()},
                     {"code", written.code}};
  if (read.own_matrix3d) {
    facts.push_back({"matrix3d", list(cells_of(*read.own_matrix3d))});
  } else if (read.chain && !is_2d(read.chain->matrix(read.size)))
    facts.push_back({"matrix3d", list(cells_of(read.chain->matrix(read.size)))});
  std::cout << write_json(std::move(facts));
  return 0;
}

}  // namespace skewlab
