#include "cli/fence_options.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace skewlab {
namespace {

/// The first three need no value.
constexpr std::array<std::string_view, 15> fence_names{
    "live", "crop",  "transparent", "src",   "alt",    "slide", "click",     "time",
    "set",  "theme", "size",        "scale", "margin", "embed", "playground"};

bool is_switch(std::string_view name) {
  return std::ranges::count(std::span(fence_names).first(3), name) > 0;
}

/// Takes a word, or what is in quotes, off the front. There, a backslash before a quote or another backslash
/// stands for that one.
std::string take_value(std::string_view& text, const std::string& name) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> quotes{
      {{"\"", "\""}, {"'", "'"}, {"\u201C", "\u201D"}, {"\u2018", "\u2019"}}};
  const auto quote =
      std::ranges::find_if(quotes, [&](const auto& pair) { return text.starts_with(pair.first); });
  std::string value;
  if (quote == quotes.end()) {
    value = text.substr(0, text.find_first_of(" \t"));
    text.remove_prefix(value.size());
    return value;
  }
  for (text.remove_prefix(quote->first.size()); !text.starts_with(quote->second); text.remove_prefix(1)) {
    if (text.empty()) throw Error("the value of " + name + " has no closing quote.");
    if (text.starts_with('\\') && (text.substr(1).starts_with(quote->second) || text.starts_with("\\\\")))
      text.remove_prefix(1);
    value += text.front();
  }
  text.remove_prefix(quote->second.size());
  return value;
}

Error unknown_option(std::string_view name) {
  const std::string advice = name == "caption" || name == "title"
                                 ? " Write it in the scene, or as set=\"scene." + std::string(name) + "=…\"."
                                 : suggestion(name, fence_names);
  return Error("a fence has no option " + in_quotes(name) + "." +
               (advice.empty()
                    ? " It has " + list_choices(fence_names) + ". A value with spaces needs quotes."
                    : advice));
}

}  // namespace

FenceOptions read_fence_options(std::string_view text) {
  FenceOptions options;
  std::set<std::string> seen;
  while (!(text = trim(text)).empty()) {
    const std::string_view typed = text.substr(0, text.find_first_of("= \t", 1));
    const std::string name = lowercase(typed.substr(typed.starts_with("--") ? 2 : 0));
    if (std::ranges::count(fence_names, name) == 0) throw unknown_option(typed);
    if (!seen.insert(name).second && name != "set") throw Error("the option " + name + " is repeated.");
    text = trim(text.substr(typed.size()));
    const bool has_value = text.starts_with('=');
    if (!has_value && !is_switch(name))
      throw Error(replace_all("the option NAME needs a value, as in NAME=\"…\".", "NAME", name));
    if (has_value) text = trim(text.substr(1));
    const std::string value = has_value ? take_value(text, name) : "true";

    if (is_switch(name)) {
      const bool is_on = lowercase(value) == "true";
      if (!is_on && lowercase(value) != "false")
        throw Error(name + " is true or false, not " + in_quotes(value) + ".");
      if (name == "live") options.live = is_on;
      if (name != "live" && is_on) options.render_words.push_back("--" + name);
    } else if (value.empty() && name != "alt") {
      throw Error("the value of " + name + " is empty.");
    } else if (name == "src" || name == "alt") {
      (name == "src" ? options.src : options.alt) = value;
    } else {
      if (name == "theme") options.theme = lowercase(value);
      options.render_words.push_back(std::string("--").append(name).append("=").append(value));
    }
  }
  return options;
}

std::string in_fence_terms(std::string message) {
  message = replace_all(message, "--slide all for the talk, or --slide N", "--slide N");
  message = replace_all(message, "--slide all, or --slide 1", "--slide 1");
  message = replace_all(message, "the page shows none", "the figure shows none");
  for (const std::string_view name : fence_names) {
    const std::string flag = std::string("--").append(name);
    const std::string advice = "Add " + flag + " ";
    if (!is_switch(name))
      message = replace_all(message, advice, std::string("Add ").append(name).append("="));
    message = replace_all(message, flag, name);
  }
  return message;
}

}  // namespace skewlab
