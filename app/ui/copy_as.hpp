#pragma once

#include "ui/desk.hpp"

// The selection's transform to and from the clipboard.
namespace skewlab {

/// The inspector's section: a choice of engine or notation, and its code, live.
void copy_as_rows(Desk& desk);

void copy_transform(Desk& desk);

/// Applies a transform string or six numbers. One that does not move the origin leaves the anchor where it
/// is.
void paste_transform(Desk& desk);

}  // namespace skewlab
