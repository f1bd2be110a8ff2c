#include "ui/desk.hpp"

namespace skewlab {

void Desk::open(const OpenedScene& opened) {
  workspace.open(opened);
  canvas = {};
  canvas_margin = margin_for(opened);
  emphasis = {};
  export_form.reset();
  chosen_key.reset();
  std::erase_if(notices, [](const Notice& notice) { return notice.is_error; });
}

bool Desk::attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    tell(error.what(), true);
  } catch (const std::bad_alloc&) {
    tell("There is not enough memory for that.", true);
  }
  return false;
}

void Desk::tell(std::string text, bool is_error) {
  constexpr std::size_t most = 3;
  std::erase_if(notices, [&](const Notice& notice) { return notice.text == text; });
  if (notices.size() == most) notices.erase(notices.begin());
  notices.push_back({std::move(text), is_error, is_error ? 12.0 : 5.0});
}

void Desk::light(Factor factor, bool with_effect) {
  next_lit_ = factor == Factor::AnchorBack ? Factor::Anchor : factor;
  next_with_effect_ = with_effect;
}

void Desk::end_frame(double seconds) {
  for (Notice& notice : notices) notice.seconds_left -= seconds;
  std::erase_if(notices, [](const Notice& notice) { return notice.seconds_left <= 0; });
  for (const std::function<void()>& work : std::exchange(postponed_, {})) attempt(work);
  lit_ = std::exchange(next_lit_, std::nullopt);
  emphasis.factor = next_with_effect_ ? lit_ : std::nullopt;
  fields.end_frame();
}

}  // namespace skewlab
