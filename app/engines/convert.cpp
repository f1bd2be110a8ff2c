#include "engines/convert.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "engines/transform_string.hpp"

namespace skewlab::engines {
namespace {

/// Between our terms and the engine's own, in either direction: mirroring y undoes itself, and `shift` is
/// signed.
Placed reframed(const Engine& engine, Placed placed, double shift) {
  if (engine.y_up) placed.matrix = scaling({1, -1}) * placed.matrix * scaling({1, -1});
  if (!engine.centred) return placed;
  placed.matrix = placed.matrix * translation(shift * placed.size);
  if (placed.pivot) *placed.pivot -= shift * placed.size;
  return placed;
}

/// Sets one property from what was typed, spreading {"x": 1, "y": 2}, [1, 2] or one number over a pair.
void take(const Engine& engine, const std::string& key, const Json& value, Values& values) {
  const auto find = [&](const std::string& name) {
    return std::ranges::find_if(values.members(),
                                [&](const Json::Member& member) { return same_name(member.key, name); });
  };
  const auto slot = find(key);
  if (slot == values.members().end()) {
    const std::string stem = key == "position" && engine.id == "pixi"    ? ""
                             : find(key + "X") != values.members().end() ? key
                                                                         : key + ".";
    if (find(stem + "x") == values.members().end() || key.empty()) {
      std::vector<std::string_view> known;
      for (const Json::Member& member : values.members()) known.emplace_back(member.key);
      const std::string advice = suggestion(key, known);
      throw Error(std::string(engine.title) + " has no property " + in_quotes(key) + "." +
                  (advice.empty() ? " Use " + list_choices(known) + "." : advice));
    }
    if (const Json* still = value.find("k")) return take(engine, key, *still, values);
    const auto* list = value.get<Json::Array>();
    const auto* object = value.get<Json::Object>();
    for (const Json::Member& member : object != nullptr ? *object : Json::Object{})
      take(engine, stem + member.key, member.value, values);
    for (std::size_t axis = 0; object == nullptr && axis < 2; ++axis)
      take(engine, stem + "xy"[axis], list != nullptr && list->size() >= 2 ? (*list)[axis] : value, values);
    return;
  }
  if (const Json* still = value.find("k")) return take(engine, key, *still, values);
  const Json& usual = engine.defaults.at(slot->key);
  const auto* text = value.get<std::string>();
  if (value.is_null()) {
    slot->value = engine.id == "akashic" && key.starts_with("anchor") ? value : usual;
  } else if (usual.get<double>() == nullptr && !usual.is_null()) {
    const bool fits = (usual.get<bool>() != nullptr) == (value.get<bool>() != nullptr) &&
                      (usual.get<std::string>() != nullptr) == (text != nullptr) &&
                      (usual.get<Json::Array>() != nullptr) == (value.get<Json::Array>() != nullptr);
    if (!fits)
      throw Error(in_quotes(key) + " must be like " + usual.describe() + ", not " + value.describe() + ".");
    slot->value = value;
  } else {
    std::optional<double> number = text != nullptr                  ? parse_number(*text)
                                   : value.get<double>() != nullptr ? std::optional(*value.get<double>())
                                                                    : std::nullopt;
    constexpr std::array<std::string_view, 6> keywords{"left", "top", "center", "centre", "right", "bottom"};
    const auto* keyword = text != nullptr && engine.centred && key.starts_with("origin")
                              ? std::ranges::find(keywords, *text)
                              : keywords.end();
    if (keyword != keywords.end())
      number = std::floor(static_cast<double>(keyword - keywords.begin()) / 2) / 2;
    if (!number || std::abs(*number) > 1e12)
      throw Error(in_quotes(key) + " must be a number of at most 1e12, not " + value.describe() + ".");
    slot->value = *number;
  }
}

/// What a PixiJS sprite may have beside the properties of its matrix.
const Engine& pixi_sprite() {
  static const Engine sprite{.title = "PixiJS", .defaults = {{"angle", 0}, {"anchor.x", 0}, {"anchor.y", 0}}};
  return sprite;
}

/// `angle` is the rotation in degrees. The anchor is no part of the matrix: it shifts the picture under it.
Reading read_pixi(const Engine& engine, Values values, const Values& sprite, Vec2 size) {
  if (sprite["angle"] != 0 && values["rotation"] != 0)
    throw Error(R"("angle" and "rotation" are one property. Give one of them.)");
  if (sprite["angle"] != 0) values.set("rotation", to_radians({sprite["angle"]}));
  const Vec2 anchor = sprite.pair("anchor");
  if ((anchor.x != 0 && size.x == 0) || (anchor.y != 0 && size.y == 0))
    throw Error(R"("anchor" is a share of the texture, so add its "width" and "height".)");
  Reading reading = read_values(engine, values, size);
  reading.placed.matrix = reading.placed.matrix * translation(-anchor * size);
  *reading.placed.pivot += anchor * size;
  return reading;
}

bool has(const Values& values, std::string_view key) {
  return std::ranges::count(values.members(), key, &Json::Member::key) > 0;
}

double largest(const Mat2& m) { return std::max(glm::length(m[0]), glm::length(m[1])); }

/// Drops the rounding noise, so that 30 is not 29.999999999999996.
void tidy(Values& values) {
  for (Json::Member& member : values.members()) {
    double* number = member.value.get<double>();
    if (number != nullptr &&
        std::abs(*number - std::round(*number * 1e6) / 1e6) < 1e-12 * std::max(1.0, std::abs(*number)))
      *number = std::round(*number * 1e6) / 1e6;
  }
}

/// How much there is to read: chiefly how many properties are set, then how many are negative scales.
double clutter(const Engine& engine, const Values& values, double degrees) {
  double total = std::abs(degrees) / 1000;
  for (const Json::Member& member : values.members()) {
    const std::string key = lowercase(member.key);
    if (const auto* text = member.value.get<std::string>())
      total += static_cast<double>(std::ranges::count(*text, '(')) +
               0.01 * static_cast<double>(std::ranges::count(*text, '-'));
    if (values[member.key] == engine.defaults[member.key] || key.starts_with("origin")) continue;
    const bool mirrors = key.starts_with("flip") ||
                         ((key.starts_with("scale") || key.starts_with("s.")) && values[member.key] < 0);
    const bool skews = key.starts_with("sk") || key.starts_with("shear");
    total += mirrors ? 1.3 : skews ? 1.5 : 1;
    if (skews && key.ends_with('y')) total += 0.2;
  }
  return total;
}

}  // namespace

Reading read_values(const Engine& engine, const Values& values, Vec2 size) {
  const Affine matrix = engine.compose(values);
  if (!is_finite(matrix)) throw Error("the numbers are too large.");
  return {
      matrix,
      reframed(engine,
               {matrix, engine.pivot != nullptr ? std::optional(engine.pivot(values)) : std::nullopt, size},
               -0.5)};
}

Reading read_input(const Engine& engine, std::string_view input) {
  const std::string text = to_utf8(input);
  const bool is_object = trim(text).starts_with('{');
  if (!is_object && (engine.id == "css" || engine.id == "svg" || engine.id == "matrix")) {
    const Affine matrix = parse_transform(text, engine.id == "css"   ? Syntax::Css
                                                : engine.id == "svg" ? Syntax::Svg
                                                                     : Syntax::Pasted);
    return {matrix, {matrix}};
  }
  if (!is_object)
    throw Error(std::string(engine.title) + " takes a JSON object of its properties, such as {\"" +
                engine.defaults.members().front().key + "\": 10}.");
  Values values = engine.defaults;
  Values size{{"width", 0}, {"height", 0}};
  Values sprite = pixi_sprite().defaults;
  const Json root = parse_json(text, "INPUT").root;
  for (const Json::Member& member : *root.get<Json::Object>()) {
    if (engine.id == "pixi" && (member.key == "angle" || member.key.starts_with("anchor"))) {
      take(pixi_sprite(), member.key, member.value, sprite);
      continue;
    }
    if (has(size, member.key)) take(find_engine("css"), member.key, member.value, size);
    if (has(values, member.key) || !has(size, member.key)) take(engine, member.key, member.value, values);
  }
  if (size["width"] < 0 || size["height"] < 0) throw Error("a width or height cannot be negative.");
  const Vec2 extent{size["width"], size["height"]};
  return engine.id == "pixi" ? read_pixi(engine, values, sprite, extent)
                             : read_values(engine, values, extent);
}

Written write_values(const Engine& engine, const Placed& placed) {
  const Placed own = reframed(engine, placed, 0.5);
  const Mat2& m = own.matrix.linear;
  // The rotations worth trying: none, those that straighten an axis, the nearest overall, and between the
  // axes.
  std::vector<double> turns{0};
  for (const Vec2 axis : {m[0], -perpendicular(m[1]), m[0] - perpendicular(m[1]), m[0] + perpendicular(m[1]),
                          m[0] + perpendicular(m[0]), m[1] + perpendicular(m[1])}) {
    for (const Vec2 way : {axis, -axis}) turns.push_back(heading(way + 0.0).value);
  }
  Written best{engine.defaults, false};
  std::pair<double, double> least{1e300, 0};
  for (const double degrees : turns) {
    Values values = engine.defaults;
    if (has(values, "width")) values.set("width", own.size.x);
    if (has(values, "height")) values.set("height", own.size.y);
    try {
      engine.solve(own, degrees, values);
      tidy(values);
      const Affine rebuilt = engine.compose(values);
      const double reach =
          std::max({1.0, glm::length(own.matrix.offset), glm::length(m * own.pivot.value_or(Vec2{0}))});
      const double miss = std::max(largest(rebuilt.linear - m) / std::max(largest(m), 1e-300),
                                   glm::distance(rebuilt.offset, own.matrix.offset) / reach);
      // Text holds fewer digits than a number does.
      const bool exact = miss < (has(values, "transform") ? 1e-7 : 1e-9);
      const std::pair<double, double> score{exact ? 0 : std::round(miss * 1e9) + 1,
                                            clutter(engine, values, degrees)};
      if (score < least) {
        least = score;
        best = {values, exact};
      }
    } catch (const Error&) {
      continue;  // This rotation needs a skew of 90°.
    }
  }
  best.code = engine.code(best.values, engine.defaults);
  return best;
}

}  // namespace skewlab::engines
