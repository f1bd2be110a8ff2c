#pragma once

#include "menko/setup.hpp"

namespace skewlab::bench {

void print_menko_rates(const menko::Setup& setup, int match_count);

}  // namespace skewlab::bench
