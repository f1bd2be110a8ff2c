// Its text, set as TeX, under its matrix.
#include "eval/live_text.hpp"
#include "figure/formulas.hpp"

namespace skewlab {
namespace {

void start_formula(Starter& starter) {
  starter.props.text = R"(x' = x + y \tan\varphi)";
  place_new_formula(starter, 0.2);
}

}  // namespace

extern constinit const Kind formula_kind{.name = "formula",
                                         .help = "a formula, written in TeX.",
                                         .features = formula_features,
                                         .sizing = Sizing::Text,
                                         .text_syntax = TextSyntax::Formula,
                                         .describe = describe_text,
                                         .paint = paint_formula,
                                         .claim_room = claim_formula_box,
                                         .contains = inside_rectangle,
                                         .has_handles = true,
                                         .live_in_talk = false,
                                         .text_comes_first = true,
                                         .start = start_formula};

}  // namespace skewlab
