#include "media/tex.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/number.hpp"
#include "base/scanner.hpp"
#include "base/text.hpp"
#include "media/tex_symbols.hpp"

namespace skewlab {
namespace {

template <typename Value, std::size_t Count>
using TexTable = std::array<std::pair<std::string_view, Value>, Count>;

constexpr TexTable<double, 9> tex_spaces{{{",", 3},
                                          {":", 4},
                                          {">", 4},
                                          {";", 5},
                                          {"!", -3},
                                          {" ", 6},
                                          {"enspace", 9},
                                          {"quad", 18},
                                          {"qquad", 36}}};
constexpr TexTable<char32_t, 9> tex_accents{{{"hat", 0x302},
                                             {"widehat", 0x302},
                                             {"vec", 0x20D7},
                                             {"overrightarrow", 0x20D7},
                                             {"bar", 0x304},
                                             {"tilde", 0x303},
                                             {"dot", 0x307},
                                             {"ddot", 0x308},
                                             {"overline", 0}}};
constexpr TexTable<Alphabet, 8> tex_alphabets{{{"mathrm", Alphabet::Upright},
                                               {"mathit", Alphabet::Usual},
                                               {"mathbf", Alphabet::Bold},
                                               {"boldsymbol", Alphabet::BoldItalic},
                                               {"bm", Alphabet::BoldItalic},
                                               {"mathbb", Alphabet::Blackboard},
                                               {"mathcal", Alphabet::Calligraphic},
                                               {"mathsf", Alphabet::Sans}}};
/// The brackets of each, with a space for none.
constexpr TexTable<std::u32string_view, 8> tex_environments{{{"matrix", U"  "},
                                                             {"bmatrix", U"[]"},
                                                             {"pmatrix", U"()"},
                                                             {"vmatrix", U"||"},
                                                             {"Bmatrix", U"{}"},
                                                             {"Vmatrix", U"‖‖"},
                                                             {"cases", U"{ "},
                                                             {"aligned", U"  "}}};
/// In ems of a ten-point font.
constexpr TexTable<double, 5> tex_units{
    {{"em", 1}, {"ex", 0.431}, {"pt", 0.1}, {"mm", 0.2845}, {"cm", 2.845}}};
constexpr TexTable<double, 4> tex_sizes{{{"big", 1.19}, {"Big", 1.79}, {"bigg", 2.39}, {"Bigg", 2.99}}};
/// From "lim" on, they take limits.
constexpr std::array<std::string_view, 25> tex_functions{
    "sin", "cos", "tan", "cot", "sec", "csc", "arcsin", "arccos", "arctan", "sinh", "cosh", "tanh", "exp",
    "ln",  "log", "arg", "dim", "ker", "deg", "lim",    "det",    "min",    "max",  "sup",  "inf"};
constexpr std::array<std::string_view, 15> tex_others{
    "frac",  "dfrac", "tfrac", "sqrt",      "text", "textbf",  "operatorname", "left",
    "right", "begin", "end",   "textcolor", "val",  "phantom", "displaystyle"};

template <typename Value, std::size_t Count>
const Value* row_named(const TexTable<Value, Count>& table, std::string_view name) {
  const auto found = std::ranges::find(table, name, &std::pair<std::string_view, Value>::first);
  return found == table.end() ? nullptr : &found->second;
}

std::vector<std::string_view> tex_commands() {
  std::vector<std::string_view> names(tex_others.begin(), tex_others.end());
  names.insert(names.end(), tex_functions.begin(), tex_functions.end());
  for (const TexSymbol& symbol : tex_symbols()) names.push_back(symbol.name);
  for (const auto& row : tex_accents) names.push_back(row.first);
  for (const auto& row : tex_alphabets) names.push_back(row.first);
  for (const auto& row : tex_spaces) names.push_back(row.first);
  return names;
}

class TexReader {
 public:
  TexReader(std::string_view text, const Typeface& typeface)
      : in_(text, Scanner::Comments::None), typeface_(typeface) {}

  MathBox read(MathStyle style) {
    const auto [rows, gaps] = table(style, false);
    if (!in_.at_end())
      in_.fail(in_.at,
               in_.peek() == '}' ? "this } closes nothing." : "this has no \\left or \\begin before it.");
    return rows.size() == 1 ? rows[0][0] : math_table(rows, "c", true, gaps, style);
  }

 private:
  struct Table {
    std::vector<std::vector<MathBox>> rows{1};
    /// The extra room under each row but the last.
    std::vector<double> gaps;
  };

  /// The name after the backslash that is next, which is not taken.
  [[nodiscard]] std::string next_command() const {
    if (in_.peek() != '\\') return "";
    std::string name(1, in_.peek(1));
    while (is_letter(name[0]) && is_letter(in_.peek(name.size() + 1))) name += in_.peek(name.size() + 1);
    return name;
  }

  bool take_command(std::string_view name) {
    in_.skip();
    const bool found = next_command() == name;
    if (found) in_.at += name.size() + 1;
    return found;
  }

  bool at_end_of_list(char close) {
    if (in_.at_end() || in_.peek() == '}' || in_.peek() == '&' || in_.peek() == close) return true;
    const std::string name = next_command();
    return name == "\\" || name == "right" || name == "end";
  }

  MathBox list(MathStyle style, bool follows_something = false, char close = '}') {
    std::vector<MathBox> boxes(follows_something ? 1 : 0);
    while (!at_end_of_list(close)) {
      if (take_command("displaystyle")) {
        style = MathStyle::Display;
      } else {
        boxes.push_back(scripted(style));
      }
    }
    return math_row(std::move(boxes), style);
  }

  MathBox scripted(MathStyle style) {
    MathBox base =
        std::string_view("^_'").find(in_.peek()) != std::string_view::npos ? MathBox{} : atom(style);
    std::vector<MathBox> over;
    std::optional<MathBox> under;
    bool has_power = false;
    for (char sign = in_.next(); sign == '^' || sign == '_' || sign == '\''; sign = in_.next()) {
      if (sign == '_' ? under.has_value() : has_power)
        in_.fail(in_.at, "this is a second script on one side. Put braces round the first.");
      ++in_.at;
      has_power = has_power || sign == '^';
      if (sign == '_') under = argument(script_of(style));
      if (sign != '_')
        over.push_back(sign == '^' ? argument(script_of(style)) : character(U'′', script_of(style)));
    }
    if (over.empty() && !under) return base;
    return with_scripts(base, over.empty() ? std::nullopt : std::optional(math_row(over, script_of(style))),
                        under, style);
  }

  MathBox argument(MathStyle style) {
    if (at_end_of_list('^') || in_.peek() == '_')
      in_.fail(in_.at, "expected a letter, a command, or something in braces.");
    return atom(style);
  }

  MathBox atom(MathStyle style) {
    const std::size_t start = in_.skip();
    if (in_.peek() == '\\') return command(style);
    if (in_.take("~")) return {.width = scale_of(style) / 3, .atom = Atom::Space};
    if (in_.peek() == '$') in_.fail(start, "a formula needs no $ round it. For the sign, write \\$.");
    if (!in_.take("{")) return character(take_character(), style);
    const Scanner::Level level(in_);
    MathBox group = list(style);
    if (!in_.take("}")) in_.fail(start, "this { is not closed.");
    group.atom = Atom::Ordinary;
    return group;
  }

  char32_t take_character() {
    const std::size_t start = in_.at;
    for (++in_.at; (in_.peek() & 0xC0) == 0x80;) ++in_.at;
    return decode_utf8(in_.since(start)).front();
  }

  /// What stands in the braces that are next, as it is.
  std::string_view raw_argument() {
    const std::size_t start = in_.skip();
    if (!in_.take("{")) in_.fail(start, "expected {.");
    for (int depth = 1; depth > 0; ++in_.at) {
      if (in_.peek() == '\\' && in_.peek(1) != 0) {
        ++in_.at;
        continue;
      }
      if (in_.peek() == 0) in_.fail(start, "this { is not closed.");
      depth += static_cast<int>(in_.peek() == '{') - static_cast<int>(in_.peek() == '}');
    }
    return in_.since(start).substr(1, in_.at - start - 2);
  }

  /// In the fonts of ordinary text.
  [[nodiscard]] MathBox words(std::string_view text, MathStyle style, bool bold = false) const {
    // Those are larger to the eye than the maths font.
    const double scale = 0.87 * scale_of(style);
    // A line leaves out the spaces at its end, unless they are hard.
    std::string kept(text);
    if (kept.ends_with(' ')) kept.replace(kept.size() - 1, 1, "\u00A0");
    const TextBlock block =
        layout_text(kept, {.size = scale, .bold = bold, .typeface = &typeface_, .has_formulas = false});
    MathBox box{.glyphs = block.glyphs,
                .spelling = block.spelling,
                .width = block.size.x,
                .ascent = 0.75 * scale,
                .descent = 0.2 * scale};
    for (PlacedGlyph& glyph : box.glyphs) {
      glyph.pen.y -= text_baseline * scale;
      glyph.scale = scale;
    }
    return box;
  }

  [[nodiscard]] MathBox character(char32_t typed, MathStyle style, std::optional<Atom> atom = {}) const {
    const char32_t c = typed == U'-' ? U'−' : typed == U'*' ? U'∗' : typed;
    std::optional<MathBox> box = math_glyph(in_alphabet(c, alphabet_), c, style);
    if (!box) box = math_glyph(c, c, style);
    if (!box) box = words(encode_utf8({&c, 1}), style);
    if (atom.value_or(atom_of(c)) == Atom::Operator) {
      box = stretched(c, style == MathStyle::Display ? 1.3 : 0, style);
      box->takes_limits = c == U'∑' || c == U'∏';
    }
    // Only italic letters lean.
    if (alphabet_ != Alphabet::Usual && alphabet_ != Alphabet::BoldItalic) box->lean = 0;
    box->atom = atom.value_or(atom_of(c));
    return *box;
  }

  /// Upright, with no spaces but its own. A live number's minus is a short one, since room is kept for it.
  [[nodiscard]] MathBox upright(std::string_view text, MathStyle style, bool is_live = false) const {
    MathBox box;
    for (const char32_t c : decode_utf8(text)) {
      const std::optional<MathBox> glyph = math_glyph(is_live && c == U'−' ? U'–' : c, c, style);
      box.add(glyph ? *glyph : words(encode_utf8({&c, 1}), style), {box.width, 0});
    }
    return box;
  }

  MathBox live_number(MathStyle style) {
    const std::vector<std::string_view> parts = split(raw_argument(), '|');
    const MathBox number = upright(parts.front(), style, true);
    // The same height whatever its digits.
    MathBox box{.width = std::max(number.width, upright(parts.back(), style, true).width),
                .ascent = 0.7 * scale_of(style),
                .descent = 0.03 * scale_of(style)};
    box.add(number, {box.width - number.width, 0});
    return box;
  }

  char32_t delimiter() {
    const std::size_t start = in_.skip();
    const std::string name = next_command();
    const auto symbol = std::ranges::find(tex_symbols(), name, &TexSymbol::name);
    char32_t c = symbol != tex_symbols().end() ? symbol->character : 0;
    if (!name.empty()) in_.at += name.size() + 1;
    if (name.empty() && !in_.at_end()) c = take_character();
    if (c == 0 || std::u32string_view(U".()[]{}|‖⟨⟩⌊⌋⌈⌉/<>").find(c) == std::u32string_view::npos)
      in_.fail(start, "expected a bracket, or . for none.");
    return c == U'.' ? 0 : c == U'<' ? U'⟨' : c == U'>' ? U'⟩' : c;
  }

  /// The [LENGTH] that may stand straight after the end of a row.
  double row_gap() {
    if (in_.peek() != '[') return 0;
    const std::size_t start = in_.at++;
    const std::optional<double> length = in_.number();
    const double* unit = row_named(tex_units, in_.identifier());
    if (!length || unit == nullptr || std::abs(*length * *unit) > 100 || !in_.take("]"))
      in_.fail(start,
               "expected a gap of at most 100em, such as [6pt]. For a bracket, put a space before it.");
    return *length * *unit;
  }

  Table table(MathStyle style, bool has_columns, bool in_pairs = false) {
    Table found;
    auto& rows = found.rows;
    for (;;) {
      rows.back().push_back(list(style, in_pairs && rows.back().size() % 2 == 1));
      if (!has_columns && in_.next() == '&')
        in_.fail(in_.at, "& belongs within \\begin{aligned} or a matrix. For the sign, write \\&.");
      if (in_.take("&")) continue;
      if (!take_command("\\")) return found;
      found.gaps.push_back(row_gap());
      if (in_.at_end() || next_command() == "end") return found;
      rows.emplace_back();
    }
  }

  MathBox environment(std::size_t start, MathStyle style) {
    const std::string name(raw_argument());
    const std::u32string_view* brackets = row_named(tex_environments, name);
    if (brackets == nullptr)
      in_.fail(start, "unknown environment " + in_quotes(name) +
                          ". Use bmatrix, pmatrix, vmatrix, matrix, cases or aligned.");
    const bool is_aligned = name == "aligned";
    const auto [rows, gaps] = table(is_aligned ? style : std::max(style, MathStyle::Text), true, is_aligned);
    // JSON makes one backslash of two, and so a space of the end of a row.
    if (const std::size_t space = in_.since(start).find(" \\ ");
        rows.size() == 1 && space != std::string_view::npos)
      in_.fail(start + space + 1,
               R"(a row ends in \\, which JSON writes as \\\\. For a space here, write ~.)");
    if (!take_command("end") || raw_argument() != name) in_.fail(start, "this has no \\end{" + name + "}.");
    MathBox cells = math_table(rows,
                               is_aligned        ? "rl"
                               : name == "cases" ? "l"
                                                 : "c",
                               is_aligned, gaps, style);
    if (brackets->front() == U' ') return cells;
    return fenced(cells, brackets->front(), brackets->back() == U' ' ? 0 : brackets->back(), style);
  }

  MathBox colored(MathStyle style) {
    const std::optional<Color> color = parse_color(raw_argument());
    // Unlike other braces, these leave a lone sign its spaces.
    const std::size_t open = in_.skip();
    const bool has_braces = in_.take("{");
    MathBox box = has_braces ? list(style) : argument(style);
    if (has_braces && !in_.take("}")) in_.fail(open, "this { is not closed.");
    if (color) box.paint(*color);
    return box;
  }

  /// For the commands that are rows of a table. Empty for any other.
  std::optional<MathBox> tabled_command(const std::string& name, MathStyle style) {
    if (const auto symbol = std::ranges::find(tex_symbols(), name, &TexSymbol::name);
        symbol != tex_symbols().end())
      return character(symbol->character, style, symbol->atom);
    if (const double* space = row_named(tex_spaces, name))
      return MathBox{.width = *space / 18 * scale_of(style), .atom = Atom::Space};
    if (const char32_t* accent = row_named(tex_accents, name))
      return accented(argument(style), *accent, style);
    if (const Alphabet* alphabet = row_named(tex_alphabets, name)) {
      const Alphabet before = std::exchange(alphabet_, *alphabet);
      MathBox box = argument(style);
      alphabet_ = before;
      return box;
    }
    const bool has_side = name.ends_with('l') || name.ends_with('r');
    if (const double* height = row_named(tex_sizes, name.substr(0, name.size() - (has_side ? 1 : 0)))) {
      const char32_t bracket = delimiter();
      MathBox box = bracket != 0 ? stretched(bracket, *height * scale_of(style), style) : MathBox{};
      box.atom = atom_of(bracket);
      return box;
    }
    const auto function = std::ranges::find(tex_functions, name);
    if (function == tex_functions.end() && name != "operatorname") return std::nullopt;
    MathBox box = upright(name == "operatorname" ? raw_argument() : name, style);
    box.atom = Atom::Operator;
    box.takes_limits = function != tex_functions.end() && function >= std::ranges::find(tex_functions, "lim");
    return box;
  }

  MathBox command(MathStyle style) {
    const std::size_t start = in_.at;
    const std::string name = next_command();
    if (name[0] == 0) in_.fail(start, "expected a command after \\.");
    const Scanner::Level level(in_);
    in_.at += name.size() + 1;
    if (std::optional<MathBox> box = tabled_command(name, style)) return std::move(*box);
    if (name == "val") return live_number(style);
    if (name == "begin") return environment(start, style);
    if (name == "textcolor") return colored(style);
    if (name == "text" || name == "textbf") {
      std::string text(raw_argument());
      for (const char sign : std::string_view("%&#$_{} "))
        text = replace_all(text, std::string{'\\', sign}, std::string{sign});
      if (text.find('\\') != std::string::npos)
        in_.fail(start, "\\" + name + " holds words, not commands. Close it before one.");
      return words(text, style, name == "textbf");
    }
    if (name == "phantom") {
      const MathBox unseen = argument(style);
      return {.width = unseen.width, .ascent = unseen.ascent, .descent = unseen.descent};
    }
    if (name == "frac" || name == "dfrac" || name == "tfrac") {
      if (name != "frac") style = name == "dfrac" ? MathStyle::Display : MathStyle::Text;
      const MathStyle inner = style == MathStyle::Display ? MathStyle::Text : script_of(style);
      const MathBox over = argument(inner);
      return fraction_of(over, argument(inner), style);
    }
    if (name == "sqrt") {
      const std::optional<MathBox> degree =
          in_.take("[") ? std::optional(list(MathStyle::ScriptScript, false, ']')) : std::nullopt;
      if (degree && !in_.take("]")) in_.fail(start, "this [ is not closed.");
      return root_of(argument(style), degree, style);
    }
    if (name == "left") {
      const char32_t left = delimiter();
      const MathBox inside = list(style);
      if (!take_command("right")) in_.fail(start, "this \\left has no \\right.");
      return fenced(inside, left, delimiter(), style);
    }
    if (name == "color") in_.fail(start, R"(unknown command \color. Write \textcolor{NAME}{…}.)");
    if (name == "(" || name == "[")
      in_.fail(start, "this is a formula already, so it needs no \\" + name + ".");
    in_.fail(start, "unknown command \\" + encode_utf8(decode_utf8(name.substr(0, 40))) + "." +
                        replace_all(suggestion(name, tex_commands()), "mean \"", "mean \"\\"));
  }

  Scanner in_;
  const Typeface& typeface_;
  Alphabet alphabet_ = Alphabet::Usual;
};

}  // namespace

std::set<char32_t> tex_characters(std::string_view text) {
  const auto is_used = [&](std::string_view command) {
    return text.find('\\' + std::string(command)) != std::string_view::npos;
  };
  const std::u32string written = decode_utf8(text) + U"′−–∗√‖⟨⟩";
  std::set<char32_t> typed(written.begin(), written.end());
  for (const TexSymbol& symbol : tex_symbols()) {
    if (is_used(symbol.name)) typed.insert(symbol.character);
  }
  std::set<char32_t> all = typed;
  for (const auto& [name, accent] : tex_accents) all.insert(accent);
  for (const auto& [name, alphabet] : tex_alphabets) {
    if (alphabet != Alphabet::Usual && !is_used(name)) continue;
    for (const char32_t c : typed) all.insert(in_alphabet(c, alphabet));
  }
  return all;
}

MathBox set_tex(std::string_view text, MathStyle style, const Typeface& typeface) {
  if (decode_utf8(text.substr(0, 8 * limits::formula_characters)).size() > limits::formula_characters)
    throw Error("the formula is over the limit of " + format_count(limits::formula_characters) +
                " characters.");
  // "\theta" in JSON is a tab and "heta".
  if (const std::size_t at = text.find_first_of("\t\b\f\r");
      at != std::string_view::npos && at + 1 < text.size() && is_letter(text[at + 1]))
    Scanner(text).fail(at,
                       "this is a control character. In JSON, every backslash of TeX is doubled: \\\\theta.");
  return TexReader(text, typeface).read(style);
}

}  // namespace skewlab
