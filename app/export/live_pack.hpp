#pragma once

#include "export/format.hpp"
#include "export/plan.hpp"

namespace skewlab {

/// Packs what `output` shows for the browser's player: one slide or all, without notes; pictures no larger
/// than they are shown; and the glyphs, art and examples that it needs of those compiled in. `still` is its
/// picture.
[[nodiscard]] LivePack pack_live(const Scene& scene, const Output& output, const ExportOptions& options,
                                 const Frame& still, NoteList& notes);

}  // namespace skewlab
