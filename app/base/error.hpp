#pragma once

#include <stdexcept>
#include <string>

namespace skewlab {

/// A fault that the user can mend. The message says where, what, and what to do:
///
///   talk.json:14: entity "logo": unknown property "skweX". Did you mean "skewX"?
///
/// The command line prints it and exits with 1; the window shows it and carries on.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A fault in how a command was called. The command line exits with 2.
class UsageError : public Error {
 public:
  using Error::Error;
};

/// Runs `work`, putting "place: " before the message of any Error that it throws.
template <typename Work>
decltype(auto) at_place(const std::string& place, Work&& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error(place + ": " + error.what());
  }
}

}  // namespace skewlab
