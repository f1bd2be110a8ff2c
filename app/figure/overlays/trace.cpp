// The path of the anchor through the whole animation.
#include "figure/overlays/trace.hpp"

#include "base/limits.hpp"
#include "base/number.hpp"
#include "figure/overlays/overlay.hpp"

namespace skewlab {
namespace {

void paint_trace(Sheet& sheet, const Subject& subject) {
  Contours contours;
  for (const Line3& line : trace_lines(sheet, subject.node))
    std::ranges::copy(
        subject.frame.camera * polygon_contours(std::vector<Vec2>(line.begin(), line.end()), false),
        std::back_inserter(contours));
  const Pen pen = sheet.pen(faded(trace_color(sheet, subject.node), subject.node.opacity), 2.5);
  // Its points are bent already.
  const Painter::Warp lifted(sheet.painter);
  sheet.painter.shape({.contours = std::make_shared<const Contours>(std::move(contours)),
                       .stroke = pen.color,
                       .width = pen.width});
}

}  // namespace

std::span<const Line3> trace_lines(Sheet& sheet, const Node& node) {
  const auto none = [&](const std::string& cause) {
    sheet.notes.add({node.entity->subject() + R"(: the overlay "trace" shows nothing)" + cause});
    return std::span<const Line3>();
  };
  if (sheet.frame.duration <= 0)
    return none(R"( without an animation. Give the scene "keys" or a "duration".)");
  if (!sheet.traces) sheet.traces = traces_of(sheet.frame);
  const auto found = sheet.traces->paths.find(&node - sheet.frame.nodes.data());
  if (found == sheet.traces->paths.end())
    return none(", since the scene is over the limit of " + format_count(limits::traces) + " traces.");
  if (found->second.empty())
    return none(", since its anchor never moves. To follow a tip, put a point there.");
  if (!sheet.traces->is_exact) sheet.notes.add({"a trace changes too quickly to be drawn exactly."});
  return found->second;
}

Color trace_color(const Sheet& sheet, const Node& node) {
  const std::optional<Paint>& own = node.props->stroke->color ? node.props->stroke->color : node.props->color;
  return faded(own && node.picture == nullptr ? own->in(sheet.frame.scheme) : sheet.colors.move, 0.8);
}

const OverlayPainter trace_overlay{.layer = Layer::Shadow, .paint_always = paint_trace};

}  // namespace skewlab
