// The path of the anchor through the whole animation.

#include "base/limits.hpp"
#include "base/number.hpp"
#include "figure/overlays/overlay.hpp"

namespace skewlab {
namespace {

void paint_trace(Sheet& sheet, const Subject& subject) {
  const Frame& frame = subject.frame;
  const auto note = [&](const std::string& text) {
    sheet.notes.add({subject.node.entity->subject() + ": " + text});
  };
  if (frame.duration <= 0)
    return note(
        R"(the overlay "trace" shows nothing without an animation. Give the scene "keys" or a "duration".)");
  if (!sheet.traces) sheet.traces = traces_of(frame);
  const auto found = sheet.traces->paths.find(subject.index);
  if (found == sheet.traces->paths.end())
    return note("the scene is over the limit of " + format_count(limits::traces) +
                " traces, so its own is left out.");
  if (!sheet.traces->is_exact) sheet.notes.add({"a trace changes too quickly to be drawn exactly."});

  if (found->second.empty())
    return note(
        R"(the overlay "trace" shows nothing, since its anchor never moves. To follow a tip, put a point there.)");
  Contours contours;
  for (const Polyline& line : found->second)
    std::ranges::copy(frame.camera * polygon_contours(line.points, false), std::back_inserter(contours));
  const Props& props = *subject.node.props;
  const std::optional<Paint>& own = props.stroke->color ? props.stroke->color : props.color;
  const Color color = own && subject.node.picture == nullptr ? own->in(frame.scheme) : sheet.colors.move;
  const Pen pen = sheet.pen(faded(color, 0.8 * subject.node.opacity), 2.5);
  // Its points are bent already.
  const Painter::Warp lifted(sheet.painter);
  sheet.painter.shape({.contours = std::make_shared<const Contours>(std::move(contours)),
                       .stroke = pen.color,
                       .width = pen.width});
}

}  // namespace

const OverlayPainter trace_overlay{.layer = Layer::Shadow, .paint_always = paint_trace};

}  // namespace skewlab
