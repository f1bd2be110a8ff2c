#include <iostream>

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "platform/stop.hpp"
#include "platform/system.hpp"

namespace skewlab {

int exit_status_of(const std::function<int()>& work) {
  try {
    const int status = work();
    if (!std::cout.flush()) throw Error("cannot write to standard output.");
    return status;
  } catch (const Interrupted&) {
    return 130;
  } catch (const UsageError& error) {
    report_failure(std::string("skewlab: ") + error.what() +
                   "\nRun skewlab --help for the commands and their options.");
    return 2;
  } catch (const Error& error) {
    report_failure(error.what());
  } catch (const std::bad_alloc&) {
    report_failure("skewlab: there is not enough memory for this.");
  } catch (const std::exception& error) {
    report_failure(std::string("skewlab: ") + error.what());
  }
  return 1;
}

}  // namespace skewlab
