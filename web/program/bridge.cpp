#include "bridge.hpp"

#include <algorithm>
#include <array>
#include <exception>
#include <new>

#include "base/text.hpp"
#include "pictures.hpp"

namespace skewlab {
namespace {

/// From the name that a KeyboardEvent gives it.
KeyCode key_named(const std::string& name) {
  constexpr std::array<std::string_view, 26> names{
      "Escape",     "Enter",   "Tab",       "Backspace", "Delete",   "Insert", "ArrowLeft",
      "ArrowRight", "ArrowUp", "ArrowDown", "PageUp",    "PageDown", "Home",   "End",
      "F1",         "F2",      "F3",        "F4",        "F5",       "F6",     "F7",
      "F8",         "F9",      "F10",       "F11",       "F12"};
  if (name.size() == 1) return key_marked(name[0]);
  const auto index = std::ranges::find(names, name) - names.begin();
  return index < std::ssize(names) ? static_cast<KeyCode>(static_cast<int>(KeyCode::Escape) + index)
                                   : KeyCode::None;
}

Json reply_to(const Request& request) {
  if (request.is("pictures")) return pictures_to_load(to_path(request.member<std::string>("file")));
  if (!request.is("loaded")) return answer(request);
  note_loaded(request.member<std::string>("key"), request.point());
  return {};
}

}  // namespace

std::vector<input::Event> Request::events() const {
  if (is("move")) return {input::PointerMove{point()}};
  if (is("leave")) return {input::PointerLeave{}};
  if (is("button")) return {input::Button{static_cast<int>(member<double>("button")), member<bool>("down")}};
  if (is("scroll")) return {input::Scroll{point()}};
  if (is("key"))
    return {input::Key{key_named(member<std::string>("key")),
                       member<bool>("down"),
                       {member<bool>("command"), member<bool>("shift"), member<bool>("alt")}}};
  std::vector<input::Event> typed;
  for (const char32_t c : decode_utf8(is("type") ? member<std::string>("text") : ""))
    typed.emplace_back(input::Character{c});
  return typed;
}

std::string_view cursor_name(Cursor cursor) {
  constexpr std::array<std::string_view, 7> names{"default",   "text",      "pointer", "crosshair",
                                                  "ew-resize", "ns-resize", "none"};
  return names.at(static_cast<std::size_t>(cursor));
}

}  // namespace skewlab

const char* skewlab_call(const char* request) {
  using namespace skewlab;
  static std::string reply;
  try {
    reply = write_json(Json::Object{{"value", reply_to(Request(parse_json(request, "request").root))}});
  } catch (const std::bad_alloc&) {
    reply = R"({"error": "This needs more memory than the browser gives a page."})";
  } catch (const std::exception& error) {
    reply = write_json(Json::Object{{"error", encode_utf8(decode_utf8(error.what()))}});
  }
  return reply.c_str();
}
