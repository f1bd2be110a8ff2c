#pragma once

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string_view>

#include "base/error.hpp"

namespace skewlab::fuzz {

/// Each program defines this. An Error is a good answer to bad input; any other way of stopping is a finding.
void run(std::string_view input);

inline void require(bool holds, std::string_view fact) {
  if (holds) return;
  std::cerr << "It is not true that " << fact << '\n';
  std::abort();
}

/// For work on input that has been accepted, where even an Error is a finding.
template <typename Work>
void must_succeed(Work work) {
  try {
    work();
  } catch (const Error& error) {
    require(false, std::string("accepted input works: ") + error.what());
  }
}

}  // namespace skewlab::fuzz

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's entry point.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    skewlab::fuzz::run({reinterpret_cast<const char*>(data), size});
  } catch (const skewlab::Error& error) {
    skewlab::fuzz::require(*error.what() != 0, "a refusal gives its cause");
  }
  return 0;
}
