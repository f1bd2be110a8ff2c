#include "eval/named_values.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "eval/live_values.hpp"

namespace skewlab {
namespace {

using ValueState = KnownValue::State;

/// What is thrown at a reader. The value itself has the cause.
class FaultyValue : public Error {
 public:
  using Error::Error;
};

const KnownValue& worked_out(const Frame& frame, const NamedValue& named) {
  KnownValue& known = frame.values.at(&named - frame.settings.let.data());
  if (known.state == ValueState::Open)
    throw Error("the names make a loop, through " + in_quotes(named.name) + ".");
  if (known.state == ValueState::Done) return known;
  known.state = ValueState::Open;
  try {
    if (frame.index_of(named.name)) throw Error("an entity has this id. Give one of them another name.");
    known.value = live_value(frame, named.expression);
  } catch (const FaultyValue& error) {
    known.fault = error.what();
    known.is_at_fault = false;
  } catch (const Error& error) {
    known.fault = error.what();
  }
  known.state = ValueState::Done;
  return known;
}

Json as_json(const ExprValue& value) {
  if (!value.has_answer()) return {};
  if (value.type == ExprValue::Type::Number) return value.number() + 0.0;
  if (value.type > ExprValue::Type::Matrix) {
    Json::Object parts;
    for (const std::string_view name : parts_of(value))
      parts.push_back({std::string(name), as_json(part_of(value, name))});
    return parts;
  }
  Json::Array rows;
  for (int row = 0; row < value.size; ++row) {
    Json::Array cells;
    for (int column = 0; column < value.columns(); ++column)
      cells.emplace_back(value.cells[column][row] + 0.0);
    rows.push_back(cells.size() == 1 ? cells.front() : Json(cells));
  }
  return rows;
}

}  // namespace

const ExprValue& value_of(const Frame& frame, const NamedValue& named) {
  const KnownValue& known = worked_out(frame, named);
  if (!known.fault.empty())
    throw FaultyValue(known.is_at_fault ? "in " + in_quotes(named.name) + ", " + known.fault : known.fault);
  return known.value;
}

void check_named_values(Frame& frame) {
  static const PropertyInfo row{.key = "let"};
  const Slide* slide = frame.slide ? &frame.talk->slides[*frame.slide] : nullptr;
  std::vector<Fault> faults;
  for (const NamedValue& named : frame.settings.let) {
    const KnownValue& known = worked_out(frame, named);
    // A blank slide leaves out the entities that the scene's values may read.
    const bool may_lack_sources =
        slide != nullptr && slide->blank && find_named(slide->let, named.name) == nullptr;
    if (known.fault.empty() || !known.is_at_fault || may_lack_sources || faults.size() == Frame::most_faults)
      continue;
    faults.push_back(
        {frame.scene.assets->placed(mention_of(named), in_quotes(named.name) + ": " + known.fault), true,
         named.name, &row, known.fault});
  }
  frame.faults.insert(frame.faults.begin(), faults.begin(), faults.end());
}

Json::Object describe_named_values(const Frame& frame) {
  Json::Object all;
  for (const NamedValue& named : frame.settings.let) {
    const KnownValue& known = worked_out(frame, named);
    all.push_back({named.name, known.fault.empty() ? as_json(known.value) : Json()});
  }
  return all;
}

}  // namespace skewlab
