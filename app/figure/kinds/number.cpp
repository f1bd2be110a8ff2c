// A value for others to link to. It draws nothing.
#include "figure/kinds/kind.hpp"

namespace skewlab {

const KindPainter number_kind{.has_place = false};

}  // namespace skewlab
