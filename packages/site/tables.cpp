// Prints the program's own tables as JSON, for scripts/tables.py to put into the manual.

#include <iostream>

#include "assets/builtin.hpp"
#include "model/document.hpp"
#include "platform/resources.hpp"

namespace skewlab {
namespace {

template <typename Owner>
Json rows_of(const PropertyTable<Owner>& table) {
  Json::Object rows;
  for (const PropertyInfo& row : table) {
    const bool has_default = row.fallback != Value{};
    rows.push_back(
        {std::string(row.key),
         Json::Object{{"help", row.help},
                      {"default", has_default ? write_value(row, row.fallback) : Json()},
                      {"choices", Json::Array(row.choices.begin(), row.choices.end())},
                      {"choiceHelp", Json::Array(row.choice_help.begin(), row.choice_help.end())}}});
  }
  return rows;
}

Json all_tables() {
  Json::Object kinds;
  for (const Kind* kind : all_kinds) kinds.push_back({std::string(kind->name), kind->help});
  Json::Object functions;
  for (const Function& function : all_functions()) {
    if (!function.usage.empty()) functions.push_back({std::string(function.usage), function.help});
  }
  Json::Array scenes;
  for (const auto& [name, title, group] : examples()) scenes.emplace_back(Json::Array{name, title, group});
  Json::Object pictures;
  for (const std::string_view name : list_resources("assets/art/", ".png")) {
    const std::string whole = std::string(builtin_prefix).append(name);
    pictures.push_back({whole, Json::Array{builtin_picture(whole)->size.x, builtin_picture(whole)->size.y}});
  }
  const Json::Object keys{{"scene", rows_of(scene_properties())},   {"entity", rows_of(entity_properties())},
                          {"slide", rows_of(slide_properties())},   {"click", rows_of(click_properties())},
                          {"camera", rows_of(camera_properties())}, {"slider", rows_of(slider_properties())},
                          {"narrow", rows_of(narrow_properties())}, {"style", rows_of(style_properties())},
                          {"table", rows_of(table_properties())},   {"card", rows_of(card_properties())},
                          {"throw", rows_of(throw_properties())}};
  return Json::Object{
      {"keys", keys}, {"kinds", kinds}, {"functions", functions}, {"scenes", scenes}, {"pictures", pictures}};
}

}  // namespace
}  // namespace skewlab

int main() { std::cout << skewlab::write_json(skewlab::all_tables()); }  // NOLINT(bugprone-exception-escape)
