#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/number.hpp"
#include "player/exhibit.hpp"
#include "shown.hpp"

namespace skewlab {
namespace {

Rect rect_of(const Json::Array& corners) {
  const auto at = [&](std::size_t i) {
    const double* number = corners.at(i).get<double>();
    if (number == nullptr) throw Error("the figure's options are damaged. Export it again.");
    return *number;
  };
  return {{at(0), at(1)}, {at(2), at(3)}};
}

Viewport viewport_of(const Request& layout, const Request& page) {
  Viewport viewport{.stage = rect_of(layout.member<Json::Array>("stage")),
                    .is_transparent = page.member<bool>("transparent")};
  if (layout.has("layout")) viewport.layout = rect_of(layout.member<Json::Array>("layout"));
  return viewport;
}

std::optional<Viewport> narrow_viewport_of(const Request& page) {
  if (!page.has("narrow")) return std::nullopt;
  const Json narrow = page.member<Json::Object>("narrow");
  return viewport_of(Request(narrow), page);
}

/// It stays the same while the stop moves.
std::string key_of(const Stop& stop) {
  return std::to_string(stop.owner->node) + " " + std::to_string(static_cast<int>(stop.handle.kind)) + " " +
         format_exact(stop.handle.side.x) + " " + format_exact(stop.handle.side.y);
}

class ShownFigure final : public Shown {
 public:
  ShownFigure(const OpenedScene& opened, const Request& page)
      : exhibit_(opened.scene, opened.moment, viewport_of(page, page), narrow_viewport_of(page)) {
    exhibit_.live.editor.set_theme(theme_of(page));
    exhibit_.live.editor.frame().require_pictures();
    if (page.member<bool>("plays") && !page.member<bool>("calm")) exhibit_.start();
  }

 private:
  LiveScene& live() override { return exhibit_.live; }
  const Sliders& sliders() override { return exhibit_.sliders; }
  Grip grip_at(Vec2 pointer) override { return exhibit_.grip_at(pointer); }
  void take_pointer(const input::Pointer& pointer) override { exhibit_.take_pointer(pointer); }
  bool take_key(const input::Key& key) override { return exhibit_.take_key(key); }

  Json control(const Request& request) override {
    const auto target = request.member<std::string>("target");
    if (request.is("get")) return exhibit_.get(target);
    if (request.is("set")) exhibit_.set(target, request.value());
    if (request.is("theme")) live().editor.set_theme(theme_of(request));
    if (request.is("play")) exhibit_.set_playing(request.member<bool>("value"));
    if (request.is("seek")) exhibit_.seek(request.member<double>("value"));
    if (request.is("zoom"))
      exhibit_.zoom(request.member<double>("factor"), request.point(),
                    {request.member<double>("dx"), request.member<double>("dy")});
    if (request.is("focus")) {
      const std::vector<Stop> stops = exhibit_.stops();
      const auto found = std::ranges::find(stops, target, key_of);
      exhibit_.focus(found != stops.end() ? std::optional(*found) : std::nullopt);
    }
    if (request.is("reset")) {
      exhibit_.reset();
      counted_ = live().editor.scene().document;
    }
    return {};
  }

  std::vector<Pane> advance(const Request& request, double moved) override {
    count_edits();
    exhibit_.use_narrow(request.member<bool>("narrow"));
    exhibit_.lay_out(size_, request.member<double>("scale"));
    live().advance(moved);
    counted_ = live().editor.scene().document;
    wait_ = live().is_moving() ? std::optional(0.0) : std::nullopt;
    return exhibit_.panes();
  }

  /// Only a reader's drags, keys and sliders change the document.
  void count_edits() {
    if (std::exchange(counted_, live().editor.scene().document) != live().editor.scene().document) ++edits_;
  }

  void add_state(Json::Object& state) override {
    count_edits();
    const Frame& frame = live().editor.frame();
    Json::Array stops;
    for (const Stop& stop : exhibit_.stops()) {
      const StopWords words = words_for(frame, stop);
      const Vec2 place = stop.handle.at / Vec2(size_);
      stops.emplace_back(
          Json::Object{{"key", key_of(stop)},
                       {"name", words.name},
                       {"value", words.value},
                       {"number", std::isfinite(words.number) ? words.number : 0},
                       {"marked", stop.is_marked && (live().editor.selected() != stop.owner->node ||
                                                     frame.nodes[stop.owner->node].kind->is_marker)},
                       {"place", std::isfinite(place.x + place.y) ? Json::Array{place.x, place.y}
                                                                  : Json::Array{0.5, 0.5}}});
    }
    state.insert(state.end(), {{"cursor", cursor_name(live().cursor())},
                               {"changed", exhibit_.is_changed()},
                               {"edits", edits_},
                               {"zoom", exhibit_.zoom()},
                               {"stops", std::move(stops)}});
  }

  Exhibit exhibit_;
  DocumentPtr counted_ = exhibit_.live.editor.scene().document;
  double edits_ = 0;
};

}  // namespace

std::unique_ptr<Shown> show_figure(const OpenedScene& opened, const Request& page) {
  return std::make_unique<ShownFigure>(opened, page);
}

}  // namespace skewlab
