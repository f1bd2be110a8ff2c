#include "ui/widgets/notices.hpp"

#include <utility>

#include "base/error.hpp"
#include "platform/system.hpp"

namespace skewlab {

void Notices::tell(std::string text, Notice::Tone tone) {
  constexpr std::size_t most = 3;
  text = without_hidden_folders(std::move(text));
  std::erase_if(shown, [&](const Notice& notice) { return notice.text == text; });
  if (shown.size() == most) shown.erase(shown.begin());
  shown.push_back({std::move(text), tone, tone == Notice::Tone::News ? 5.0 : 12.0});
}

bool Notices::attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const Error& error) {
    tell(error.what(), Notice::Tone::Error);
  } catch (const std::bad_alloc&) {
    tell("There is not enough memory for that.", Notice::Tone::Error);
  }
  return false;
}

void Notices::age(double seconds) {
  for (Notice& notice : shown) notice.seconds_left -= seconds;
  std::erase_if(shown, [](const Notice& notice) { return notice.seconds_left <= 0; });
}

void Notices::warn(const NoteList& notes) {
  std::string text;
  for (const Note& note : notes) text += (text.empty() ? "" : "\n") + note.sentence();
  if (!text.empty()) tell(std::move(text), Notice::Tone::Warning);
}

}  // namespace skewlab
