// An expression that is accepted can be worked out, and means the same with its ids renamed.

#include "expr/expression.hpp"

#include <array>
#include <vector>

#include "expr/live_fields.hpp"
#include "target.hpp"

namespace skewlab::fuzz {

void run(std::string_view input) {
  for (const LiveField& field : live_fields(input, TextSyntax::Live))
    require(field.at + field.length <= input.size(), "a field lies within its text");
  const Expression expression(input);
  std::vector<ExprValue> inputs;
  for (const Reference& reference : expression.references()) {
    const std::array choices{ExprValue(3), ExprValue::of(Vec2{1, 2}),
                             ExprValue::of(Mat3{1, 2, 0, 3, 4, 0, 5, 6, 1})};
    inputs.push_back(choices.at(reference.id.size() % choices.size()));
  }
  const ExprValue value = expression.evaluate({1, inputs});
  must_succeed([&] {
    // As in the editor, a name gets no key: 2-q.x would be the x of an id "2-q".
    const Expression renamed(
        expression.replaced([](const Reference& reference) { return reference.key.empty() ? "q" : "q.x"; }));
    const ExprValue again = renamed.evaluate({1, inputs});
    require(again.cells == value.cells || !value.has_answer(), "renaming changes no value");
    for (ExprValue& one : inputs) one = one.unanswered(nullptr);
    require(expression.evaluate({0, inputs}).is(value.type, value.size), "a type depends on no number");
  });
}

}  // namespace skewlab::fuzz
