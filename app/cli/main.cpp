#include <iostream>

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "platform/stop.hpp"
#include "platform/system.hpp"

int main(int argc, char** argv) {
  using skewlab::report_failure;
  try {
    const int status = skewlab::run_command_line(skewlab::start_program(argc, argv));
    if (!std::cout.flush()) throw skewlab::Error("cannot write to standard output.");
    return status;
  } catch (const skewlab::Interrupted&) {
    return 130;
  } catch (const skewlab::UsageError& error) {
    report_failure(std::string("skewlab: ") + error.what() +
                   "\nRun skewlab --help for the commands and their options.");
    return 2;
  } catch (const skewlab::Error& error) {
    report_failure(error.what());
  } catch (const std::bad_alloc&) {
    report_failure("skewlab: there is not enough memory for this.");
  } catch (const std::exception& error) {
    report_failure(std::string("skewlab: ") + error.what());
  }
  return 1;
}
