#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/number.hpp"
#include "base/text.hpp"
#include "media/plain_words.hpp"
#include "player/talk.hpp"
#include "shown.hpp"

namespace skewlab {
namespace {

/// By its name, or else its number, or else its name in any case and spacing.
std::optional<std::size_t> slide_linked_by(const std::vector<Slide>& slides, const std::string& link) {
  if (link.empty()) return 0;
  auto found = std::ranges::find(slides, link, &Slide::name);
  const double number = parse_number(link).value_or(0);
  if (found == slides.end() && number >= 1 && number <= static_cast<double>(slides.size()) &&
      number == std::floor(number))
    return static_cast<std::size_t>(number) - 1;
  if (found == slides.end())
    found = std::ranges::find_if(
        slides, [&](const Slide& slide) { return !slide.name.empty() && same_name(slide.name, link); });
  return found != slides.end() ? std::optional(static_cast<std::size_t>(found - slides.begin()))
                               : std::nullopt;
}

/// Its name, or else its number, with zeros before that if it is another slide's name.
std::string link_to_slide(const std::vector<Slide>& slides, std::size_t index) {
  if (!slides[index].name.empty()) return slides[index].name;
  std::string number = std::to_string(index + 1);
  while (slide_linked_by(slides, number) != index) number.insert(0, "0");
  return number;
}

class ShownTalk final : public Shown {
 public:
  ShownTalk(const OpenedScene& opened, const Request& page)
      : scene_(opened.scene), is_calm_(page.member<bool>("calm")) {
    if (scene_.document->slides.empty()) throw Error("the talk has no slides.");
    open(opened.moment, theme_of(page));
  }

 private:
  void open(const Moment& start, std::optional<Theme> theme) {
    theme_ = theme;
    talk_.emplace(scene_, start, theme).presenter.is_calm = is_calm_;
  }

  LiveScene& live() override { return talk_->presenter.live; }
  const Sliders& sliders() override { return talk_->presenter.sliders; }
  Grip grip_at(Vec2 pointer) override { return talk_->grip_at(pointer); }
  void take_pointer(const input::Pointer& pointer) override { talk_->take_pointer(pointer, size_, 0); }
  bool take_key(const input::Key& key) override {
    talk_->take_key(key);
    return true;
  }

  Json control(const Request& request) override {
    if (request.is("get") || request.is("set") || request.is("reset"))
      throw Error("that is for a figure, and this is a talk.");
    if (request.is("play") && request.member<bool>("value") != live().playback.is_playing())
      live().playback.toggle();
    if (request.is("next")) talk_->next();
    if (request.is("previous")) talk_->previous();
    if (request.is("theme") && theme_of(request) != theme_)
      open({.slide = talk_->presenter.index()}, theme_of(request));
    if (!request.is("go")) return {};
    const std::optional<std::size_t> index =
        slide_linked_by(scene_.document->slides, request.member<std::string>("slide"));
    if (index && request.member<bool>("cut")) {
      talk_->presenter.go_to(*index);
      if (talk_->presenter.in_transition()) talk_->presenter.next();
    } else if (index) {
      talk_->go_to(*index);
    }
    return index.has_value();
  }

  std::vector<Pane> advance(const Request& request, double moved) override {
    talk_->least_ui_scale = request.member<double>("scale");
    talk_->presenter.advance(moved);
    talk_->take_pointer(pointer_.at_rest(), size_, wait_ ? request.member<double>("seconds") : 0);
    std::vector<Pane> panes = talk_->panes(size_);
    wait_ = talk_->next_frame_in();
    return panes;
  }

  void add_state(Json::Object& state) override {
    const Presenter& presenter = talk_->presenter;
    const Frame& frame = live().editor.frame();
    state.insert(state.end(), {{"cursor", cursor_name(talk_->cursor())},
                               {"slide", std::to_string(presenter.index() + 1) + " / " +
                                             std::to_string(presenter.count())},
                               {"link", link_to_slide(scene_.document->slides, presenter.index())},
                               {"throws", frame.menko && !frame.menko->replayed},
                               {"title", plain_words(frame.title, false)}});
  }

  Scene scene_;
  bool is_calm_;
  std::optional<Theme> theme_;
  std::optional<Talk> talk_;
};

}  // namespace

std::unique_ptr<Shown> show_talk(const OpenedScene& opened, const Request& page) {
  return std::make_unique<ShownTalk>(opened, page);
}

}  // namespace skewlab
