// The values of `let`. Each is worked out once in a run, when it is first read: the schedule has by then
// placed the entities that it reads, since its readers wait for those.
#pragma once

#include "eval/frame.hpp"

namespace skewlab {

/// `named` is one of the frame's settings. Throws if it has a fault.
[[nodiscard]] const ExprValue& value_of(const Frame& frame, const NamedValue& named);

/// Works out the rest of them, and puts their faults before the frame's others, which may follow from them.
void check_named_values(Frame& frame);

/// For `inspect`: numbers, lists, lists of rows, and objects of parts. What has no answer is null.
[[nodiscard]] Json::Object describe_named_values(const Frame& frame);

}  // namespace skewlab
