#include "ui/shell/app.hpp"

#include "platform/system.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <future>
#include <vector>

namespace skewlab {
namespace {

Cursor widget_cursor() {
  switch (ImGui::GetMouseCursor()) {
    case ImGuiMouseCursor_TextInput: return Cursor::Text;
    case ImGuiMouseCursor_ResizeEW: return Cursor::ResizeX;
    case ImGuiMouseCursor_Hand: return Cursor::Hand;
    default: return Cursor::Arrow;
  }
}

Thought think_on_a_thread(std::function<menko::Throw()> search) {
  if constexpr (in_browser) return think_at_once(search);
  return
      [chosen = std::async(std::launch::async, std::move(search)).share()]() -> std::optional<menko::Throw> {
        if (chosen.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
        return chosen.get();
      };
}

}  // namespace

App::App(const OpenedScene& opened, std::optional<Path> shader_folder, compat::Clipboard clipboard)
    : gui_(std::move(clipboard)),
      renderer_(std::move(shader_folder)),
      editing_(opened, {renderer_, notices_, agenda_, think_on_a_thread, [this] { start_talk(); }}) {}

void App::start_talk() {
  editing_.live.playback.pause();
  presenting_.emplace(editing_.live.editor, notices_, think_on_a_thread);
  talk()->presenter.live.game.shape = editing_.live.game.shape;
}

void App::leave_talk() {
  const std::size_t index = talk()->presenter.index();
  const auto click =
      std::min<std::size_t>(talk()->presenter.clicks(), talk()->presenter.slide().clicks.size());
  presenting_.reset();
  look_ahead_ = {};
  editing_.live.canvas = {};
  const std::vector<Slide>& slides = editing_.live.editor.document().slides;
  if (index >= slides.size()) return;
  editing_.live.editor.apply(action::ShowSlide{index});
  editing_.live.editor.apply(action::ShowClick{std::min(click, slides[index].clicks.size())});
}

void App::follow_disk() {
  const bool scene_changed = editing_.follow_disk();
  if (!renderer_.shaders.refresh() && !scene_changed) return;
  frames_owed_ = 2;
  repaint();
}

bool App::look_ahead() {
  bool has_more = false;
  if (presenting_)
    notices_.attempt(
        [&] { has_more = look_ahead_.step(talk()->presenter, editing_.live.editor.scene(), size_); });
  return has_more;
}

std::optional<double> App::next_frame_in() const {
  if (frames_owed_ > 0 || gui_.is_behind()) return 0;
  if (presenting_) return presenting_->talk.next_frame_in();
  if (editing_.live.is_moving() || editing_.dialogs.is_busy()) return 0;
  std::optional<double> soonest = tooltip_pending_ ? std::optional(0.26) : std::nullopt;
  for (const Notice& notice : notices_.shown)
    soonest = std::min(soonest.value_or(notice.seconds_left), notice.seconds_left);
  return soonest;
}

void App::take(const input::Event& event) {
  if (presenting_ && std::holds_alternative<input::CloseRequest>(event)) leave_talk();
  if (!presenting_) return editing_.take(event);
  if (const auto* key = std::get_if<input::Key>(&event); key != nullptr && key->down) talk()->take_key(*key);
}

void App::frame(Pixels size, double wanted_scale, double seconds) {
  const auto framebuffer = static_cast<GLuint>(gl_integer(GL_DRAW_FRAMEBUFFER_BINDING));
  size_ = size;
  const bool was_presenting = presenting_.has_value();
  notices_.attempt([&] {
    if (presenting_) return talk()->presenter.advance(seconds);
    editing_.live.advance(seconds);
  });
  // A click may change the selection, so what is being typed is entered first, in a frame of its own.
  const bool leaves_field = editing_.is_typing_away_from(vec(ImGui::GetIO().MousePos)) && gui_.delay_press();
  const Theme theme = (presenting_ ? talk()->presenter.live : editing_.live).editor.frame().settings.theme;
  const std::vector<input::Event> events = gui_.begin_frame(
      size, presenting_ ? Talk::ui_scale(size) : EditScreen::ui_scale(size, wanted_scale), theme, seconds);
  if (leaves_field) ImGui::ClearActiveID();
  frames_owed_ = events.empty() ? std::max(0, frames_owed_ - 1) : 3;
  for (const input::Event& event : events) notices_.attempt([&] { take(event); });

  bool needs_another = false;
  if (presenting_) {
    presenting_->show(size, gui_.modifiers(), seconds);
    cursor_ = talk()->cursor();
    if (talk()->has_ended()) agenda_.later([this] { leave_talk(); });
  } else {
    needs_another = editing_.show(size, gui_.modifiers());
    cursor_ = editing_.live.cursor();
  }
  if (cursor_ == Cursor::Arrow) cursor_ = widget_cursor();
  tooltip_pending_ = widget::tooltip_pending();
  const std::size_t notices = notices_.shown.size();
  notices_.age(seconds);
  agenda_.run(notices_);
  if (needs_another || notices_.shown.size() != notices) frames_owed_ = std::max(frames_owed_, 1);

  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  std::vector<Pane> panes = presenting_ ? talk()->panes(size) : editing_.panes(size);
  gui_.end_frame();
  // The GPU panel tells what the whole picture costs.
  if (editing_.gpu_panel().is_open) repaint();
  // Panels that were laid out for the other mode are left out.
  repainter_.draw(renderer_, std::move(panes), was_presenting == presenting_.has_value() ? &gui_ : nullptr,
                  size);
}

Image App::photograph(const Moment& moment, Pixels size, double ui_scale) {
  editing_.live.editor.apply(action::ShowSlide{moment.slide});
  editing_.live.editor.apply(action::ShowClicks{moment.clicks});
  editing_.live.editor.apply(action::Seek{moment.time});
  const Framebuffer target(size);
  for (frames_owed_ = 2; frames_owed_ > 0 || gui_.is_behind();) frame(size, ui_scale, 0);
  Image image(size);
  target.read(image, Pixels{0});
  for (Color& pixel : image.pixels) pixel.a = 255;
  return image;
}

}  // namespace skewlab
