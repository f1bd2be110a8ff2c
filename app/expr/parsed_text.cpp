#include "expr/parsed_text.hpp"

#include "base/text.hpp"

namespace skewlab {

ParsedText parse_function(std::string_view text) {
  std::string bare(text);
  if (trim(text).starts_with('{') && trim(text).ends_with('}'))
    bare[bare.find('{')] = bare[bare.rfind('}')] = ' ';
  return ParsedText::of(ParsedText::Form{std::string(text), {{0, text.size(), 0, Expression(bare)}}});
}

}  // namespace skewlab
