#include "ui/shell/test_report.hpp"

#include <array>
#include <string_view>
#include <utility>

#include "platform/system.hpp"

namespace skewlab {
namespace {

Json box_json(const Rect& box) { return Json::Array{box.min.x, box.min.y, box.max.x, box.max.y}; }

/// "handle/skew/0,-1" is the one on the top edge.
std::string handle_name(const Handle& handle) {
  const std::optional<Factor> factor = factor_of(handle.kind);
  const Pixels side(handle.side);
  if (handle.is_in_space())
    return std::string(handle.kind == HandleKind::Axis   ? "handle/axis/"
                       : handle.kind == HandleKind::Ring ? "handle/ring/"
                                                         : "handle/tip/") +
           "xyz"[side.x];
  return "handle/" +
         std::string(factor                            ? verb(*factor)
                     : handle.kind == HandleKind::Turn ? "turn"
                                                       : "basis") +
         (side == Pixels{0} ? "" : "/" + std::to_string(side.x) + "," + std::to_string(side.y));
}

}  // namespace

TestReport::TestReport() {
  if (const std::optional<std::string> name = environment("SKEWLAB_REPORT")) file_ = to_path(*name);
  control_log().on = file_.has_value();
}

void TestReport::count(const input::Event& event) {
  const auto* key = std::get_if<input::Key>(&event);
  const auto* button = std::get_if<input::Button>(&event);
  if ((key != nullptr && !key->down) || (button != nullptr && !button->down)) ++releases_;
  if (const auto* move = std::get_if<input::PointerMove>(&event)) pointer_ = move->position;
}

Json::Object controls_of(App& app) {
  const LiveScene& live = app.talk() != nullptr ? app.talk()->presenter.live : app.editing().live;
  Json::Object controls;
  for (const auto& [name, box] : control_log().places) controls.push_back({name, box_json(box)});
  for (const Handle& handle : live.canvas.handles(live.editor))
    controls.push_back({handle_name(handle), box_json({handle.at, handle.at})});
  if (app.talk() != nullptr && app.talk()->shows_sliders()) {
    for (const Slider& slider : app.talk()->presenter.sliders.all())
      controls.push_back({"slider/" + slider.label, box_json(bounds(live.canvas.view() * slider.track()))});
  }
  return controls;
}

void TestReport::write(App& app) {
  if (!file_) return;
  const LiveScene& live = app.talk() != nullptr ? app.talk()->presenter.live : app.editing().live;
  Json::Array notices;
  for (const Notice& notice : app.notices().shown)
    notices.emplace_back(encode_utf8(decode_utf8(notice.text)));
  constexpr std::array<std::string_view, 3> modes{"edit", "menko", "talk"};
  const Affine& view = live.canvas.view();
  const std::string text =
      write_json(Json::Object{{"mode", modes[static_cast<std::size_t>(app.mode())]},
                              {"busy", app.next_frame_in() == 0.0},
                              {"releases", releases_},
                              {"pointer", Json::Array{pointer_.x, pointer_.y}},
                              {"view", Json::Array{view.linear[0].x, view.offset.x, view.offset.y}},
                              {"notices", std::move(notices)},
                              {"controls", controls_of(app)}});
  if (std::exchange(written_, text) != text) write_file(*file_, text);
}

}  // namespace skewlab
