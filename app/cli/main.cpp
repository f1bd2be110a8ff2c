#include "cli/commands.hpp"
#include "platform/system.hpp"

int main(int argc, char** argv) {
  return skewlab::exit_status_of(
      [&] { return skewlab::run_command_line(skewlab::start_program(argc, argv)); });
}
