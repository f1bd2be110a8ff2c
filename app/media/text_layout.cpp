#include "media/text_layout.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "media/shaping.hpp"
#include "media/tex.hpp"
#include "media/unicode.hpp"

namespace skewlab {
namespace {

/// The maths font looks smaller than the others, so among words it is set this much larger.
constexpr double inline_scale = 1.15;
constexpr char32_t soft_hyphen = 0xAD;

/// Where a line's glyphs start in the block, and how wide it is.
struct SetLine {
  std::size_t first_glyph = 0;
  double width = 0;
  std::size_t first_rule = 0;
  /// Above and below its baseline, in font sizes.
  Vec2 reach{text_baseline, line_height - text_baseline};
  std::size_t first_cell = 0;
};

/// With the left end of its baseline at `at`, and `size` to the em.
void add_formula(TextBlock& block, const MathBox& box, Vec2 at, double size) {
  for (PlacedGlyph glyph : box.glyphs) {
    glyph.pen = at + glyph.pen * size;
    glyph.scale *= size / block.font_size;
    block.glyphs.push_back(glyph);
  }
  for (const MathRule& rule : box.rules)
    block.rules.push_back({{at + rule.box.min * size, at + rule.box.max * size}, rule.color, rule.slope});
  std::u32string_view spelling = box.spelling;
  for (const PlacedGlyph& glyph : box.glyphs) {
    if (glyph.id.index == 0 && glyph.characters > 0 &&
        block.missing.find(spelling[0]) == std::u32string::npos)
      block.missing += spelling[0];
    spelling.remove_prefix(glyph.characters);
  }
  block.spelling += box.spelling;
  block.is_rich = true;
}

/// A paragraph's characters. Each formula stands among them as one, which is not drawn.
struct Paragraph {
  std::u32string characters;
  std::map<std::size_t, MathBox> formulas;
  /// The bullet or number that it hangs from, if any, and how deep in a list it is.
  std::u32string marker;
  int level = 0;
  /// If cells are wanted: where each character starts in the text, and where the last ends.
  std::vector<std::size_t> offsets;
};

/// For composed(line), which starts at the byte `start` of its text.
std::vector<std::size_t> offsets_in(std::string_view line, std::size_t start, std::size_t characters) {
  std::vector<std::size_t> offsets;
  const std::u32string typed = decode_utf8(line);
  std::size_t at = start;
  for (std::u32string_view rest = typed; !rest.empty();) {
    const std::string grapheme = encode_utf8(rest.substr(0, grapheme_length(rest)));
    offsets.insert(offsets.end(), composed(grapheme).size(), std::min(at, start + line.size()));
    at += grapheme.size();
    rest.remove_prefix(grapheme_length(rest));
  }
  offsets.resize(characters, start + line.size());
  offsets.push_back(start + line.size());
  return offsets;
}

/// Takes from the start of a paragraph what makes it an item of a list.
void take_marker(std::string_view& line, bool goes_on, const TextStyle& style, Paragraph& paragraph) {
  const std::size_t spaces = std::min(line.find_first_not_of(" \t"), line.size());
  // The first word and the space after it, if there is one.
  const std::string_view word = line.substr(spaces, line.substr(spaces).find(' ') + 1);
  const bool is_bullet = word == "• " || word == "◦ ";
  if (!style.is_list) {
    if (!is_bullet || style.width <= 0 || style.align != Align::Left) return;
    paragraph.marker = composed(line.substr(0, spaces + word.size()));
    return line.remove_prefix(spaces + word.size());
  }
  if (spaces == line.size() && !goes_on) return;
  const std::size_t digits = word.find_first_not_of("0123456789");
  const bool is_number = digits > 0 && digits != std::string_view::npos && word.substr(digits) == ". ";
  paragraph.level =
      std::min(static_cast<int>(spaces + 1 + std::ranges::count(line.substr(0, spaces), '\t')) / 2, 4);
  paragraph.marker = is_number ? composed(word) : paragraph.level == 0 ? U"•" : U"–";
  line.remove_prefix(spaces + (is_bullet || is_number || word == "- " || word == "* " ? word.size() : 0));
}

const Typeface& typeface_of(const TextStyle& style) {
  return style.typeface != nullptr ? *style.typeface : Typeface::plain();
}

std::vector<Paragraph> paragraphs_of(std::string_view text, const TextStyle& style) {
  std::vector<Paragraph> paragraphs(1);
  const std::vector<std::string_view> pieces =
      style.has_formulas && !style.has_cells ? words_and_formulas(text) : std::vector{text};
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (i % 2 == 1) {
      paragraphs.back().formulas[paragraphs.back().characters.size()] =
          set_tex(pieces[i], MathStyle::Text, typeface_of(style));
      paragraphs.back().characters += U'#';
      continue;
    }
    std::vector<std::string_view> lines = split(pieces[i], '\n');
    for (std::string_view& line : lines) {
      if (paragraphs.back().characters.empty())
        take_marker(line, &line == &lines.back() && i + 1 < pieces.size(), style, paragraphs.back());
      paragraphs.back().characters += composed(line);
      if (style.has_cells)
        paragraphs.back().offsets =
            offsets_in(line, line.data() - text.data(), paragraphs.back().characters.size());
      paragraphs.emplace_back();
    }
    paragraphs.pop_back();
  }
  return paragraphs;
}

class ParagraphSetter {
 public:
  ParagraphSetter(const Paragraph& paragraph, const TextStyle& style)
      : style_(style),
        typeface_(typeface_of(style)),
        characters_(paragraph.characters),
        formulas_(paragraph.formulas),
        offsets_(paragraph.offsets),
        shaped_(shape(characters_, typeface_, style.bold)),
        room_(style.width > 0 && style.size > 0 ? (style.width + 1e-6) / style.size : HUGE_VAL) {
    if (style.width > 0 || characters_.find_first_of(U"\u2028\u2029") != std::u32string::npos)
      breaks_ = line_breaks(characters_);
    // In code, a call stays on one line unless it is longer than that.
    int depth = 0;
    for (std::size_t i = 0; typeface_.is_code && i < breaks_.size(); ++i) {
      depth = std::max(
          0, depth + static_cast<int>(characters_[i] == U'(') - static_cast<int>(characters_[i] == U')'));
      if (depth > 0 && breaks_[i] == LineBreak::Allowed) breaks_[i] = LineBreak::InWord;
    }
    for (Cluster& cluster : shaped_.clusters) {
      if (const auto formula = formulas_.find(cluster.start); formula != formulas_.end())
        cluster.width = (formula->second.width + formula->second.lean) * inline_scale;
    }
  }

  void set_into(TextBlock& block, std::vector<SetLine>& lines) {
    constexpr std::size_t most_missing = 16;
    for (const char32_t c : shaped_.missing) {
      if (block.missing.size() < most_missing && block.missing.find(c) == std::u32string::npos)
        block.missing += c;
    }
    std::size_t start = 0;
    do {
      const std::size_t end = breaks_.empty() ? shaped_.clusters.size() : end_of_line(start);
      lines.push_back(set_line(start, end, block));
      start = end;
    } while (start < shaped_.clusters.size());
  }

 private:
  [[nodiscard]] bool is_space(const Cluster& cluster) const { return characters_[cluster.start] == U' '; }
  [[nodiscard]] LineBreak break_after(std::size_t cluster) const {
    return breaks_[shaped_.clusters[cluster].end - 1];
  }

  /// Whether the word that starts at this cluster is longer than a whole line.
  [[nodiscard]] bool is_too_long(std::size_t start) const {
    double width = 0;
    for (std::size_t i = start; i < shaped_.clusters.size() &&
                                (!is_space(shaped_.clusters[i]) || break_after(i) == LineBreak::InWord);
         ++i) {
      if ((width += shaped_.clusters[i].width) > room_) return true;
      if (break_after(i) >= LineBreak::Allowed) break;
    }
    return false;
  }

  /// One past the last cluster of the line that starts at `start`.
  [[nodiscard]] std::size_t end_of_line(std::size_t start) const {
    std::size_t between_words = start;
    std::size_t in_word = start;
    double pen = 0;
    for (std::size_t i = start; i < shaped_.clusters.size(); ++i) {
      const Cluster& cluster = shaped_.clusters[i];
      pen += cluster.width;
      if (pen > room_ && !is_space(cluster) && i > start) {
        if (in_word > between_words && is_too_long(between_words)) return in_word;
        if (between_words > start) return between_words;
        if (style_.cuts_words) return i;
      }
      const bool hyphen_fits = characters_[cluster.end - 1] != soft_hyphen || pen + hyphen_width() <= room_ ||
                               between_words == start;
      if (break_after(i) == LineBreak::Must) return i + 1;
      if (break_after(i) == LineBreak::Allowed && hyphen_fits) between_words = i + 1;
      if (break_after(i) == LineBreak::InWord) in_word = i + 1;
    }
    return shaped_.clusters.size();
  }

  [[nodiscard]] GlyphId hyphen() const {
    const Font* font = typeface_.font_for(U"-", style_.bold);
    return {font, font->glyph_for(U'-')};
  }
  [[nodiscard]] double hyphen_width() const { return hyphen().font->advance(hyphen().index); }

  /// From reading order to the order on the page: each stretch at a level or deeper is reversed, the deepest
  /// first.
  static void reorder(std::vector<Cluster>& line) {
    for (int level = line.empty() ? 0 : std::ranges::max(line, {}, &Cluster::level).level; level > 0;
         --level) {
      const auto is_deep = [level](const Cluster& cluster) { return cluster.level >= level; };
      for (auto from = std::find_if(line.begin(), line.end(), is_deep); from != line.end();) {
        const auto to = std::find_if_not(from, line.end(), is_deep);
        std::reverse(from, to);
        from = std::find_if(to, line.end(), is_deep);
      }
    }
  }

  /// `line` is in the order of the page, without the spaces at its end, which `all` has.
  void add_cells(std::span<const Cluster> line, std::span<const Cluster> all, bool ends_paragraph,
                 TextBlock& block) const {
    const auto first = std::ssize(block.cells);
    double pen = 0;
    for (const std::span<const Cluster> clusters : {line, all.subspan(line.size())}) {
      for (const Cluster& cluster : clusters) {
        const bool is_backwards = cluster.level % 2 == 1;
        const double each = cluster.width * style_.size / static_cast<double>(cluster.end - cluster.start);
        for (std::size_t i = cluster.start; i < cluster.end; ++i) {
          const double left =
              pen + each * static_cast<double>(is_backwards ? cluster.end - 1 - i : i - cluster.start);
          block.cells.push_back({offsets_[i], offsets_[i + 1], {{left, 0}, {left + each, 0}}, is_backwards});
        }
        pen += cluster.width * style_.size;
      }
    }
    std::stable_sort(block.cells.begin() + first, block.cells.end(),
                     [](const TextCell& a, const TextCell& b) { return a.begin < b.begin; });
    if (!ends_paragraph) return;
    const bool is_backwards = !all.empty() && block.cells.back().is_right_to_left;
    const double left = all.empty()    ? 0
                        : is_backwards ? block.cells.back().box.min.x - style_.size / 4
                                       : block.cells.back().box.max.x;
    block.cells.push_back(
        {offsets_.back(), offsets_.back() + 1, {{left, 0}, {left + style_.size / 4, 0}}, is_backwards});
  }

  SetLine set_line(std::size_t start, std::size_t end, TextBlock& block) const {
    const std::span<const Cluster> all = std::span(shaped_.clusters).subspan(start, end - start);
    std::vector<Cluster> line(all.begin(), all.end());
    while (!line.empty() && is_space(line.back())) line.pop_back();
    reorder(line);
    SetLine set{.first_glyph = block.glyphs.size(),
                .first_rule = block.rules.size(),
                .first_cell = block.cells.size()};
    if (!offsets_.empty()) add_cells(line, all, end == shaped_.clusters.size(), block);
    for (const Cluster& cluster : line) {
      if (const auto formula = formulas_.find(cluster.start); formula != formulas_.end()) {
        add_formula(block, formula->second, {set.width, 0}, style_.size * inline_scale);
        set.reach =
            glm::max(set.reach, Vec2{formula->second.ascent, formula->second.descent} * inline_scale - 0.1);
        set.width += cluster.width * style_.size;
        continue;
      }
      auto characters = static_cast<std::uint32_t>(cluster.end - cluster.start);
      if (cluster.glyph_count > 0) block.spelling.append(characters_, cluster.start, characters);
      for (const ShapedGlyph& glyph :
           std::span(shaped_.glyphs).subspan(cluster.first_glyph, cluster.glyph_count))
        block.glyphs.push_back(
            {glyph.id, Vec2{set.width, 0} + glyph.offset * style_.size, std::exchange(characters, 0)});
      set.width += cluster.width * style_.size;
    }
    if (end < shaped_.clusters.size() && characters_[all.back().end - 1] == soft_hyphen) {
      block.glyphs.push_back({hyphen(), {set.width, 0}});
      block.spelling += U'-';
      set.width += hyphen_width() * style_.size;
    }
    return set;
  }

  const TextStyle& style_;
  const Typeface& typeface_;
  const std::u32string& characters_;
  const std::map<std::size_t, MathBox>& formulas_;
  const std::vector<std::size_t>& offsets_;
  Shaped shaped_;
  /// In ems.
  double room_;
  /// Empty if it is one line.
  std::vector<LineBreak> breaks_;
};

TextBlock set_formula(std::string_view text, const TextStyle& style) {
  const MathBox box = set_tex(text, MathStyle::Display, typeface_of(style));
  const Vec2 reach = glm::max(Vec2{box.ascent, box.descent}, {0.85, 0.35}) * style.size;
  const double width = (box.width + box.lean) * style.size;
  TextBlock block{std::string(text), style.size, {style.width > 0 ? style.width : width, reach.x + reach.y}};
  add_formula(block, box, {(block.size.x - width) * static_cast<int>(style.align) / 2, reach.x}, style.size);
  return block;
}

/// Moves right whatever has been set since `start`.
void indent_since(TextBlock& block, const TextBlock::Item& start, double by) {
  for (PlacedGlyph& glyph : std::span(block.glyphs).subspan(start.first_glyph)) glyph.pen.x += by;
  for (MathRule& rule : std::span(block.rules).subspan(start.first_rule))
    rule.box = {rule.box.min + Vec2{by, 0}, rule.box.max + Vec2{by, 0}};
}

/// A paragraph that hangs from its marker.
void set_item(const Paragraph& paragraph, const TextStyle& style, TextBlock& block,
              std::vector<SetLine>& lines) {
  constexpr double bullet_room = 1.05;
  const TextBlock::Item start{block.glyphs.size(), block.rules.size()};
  if (style.is_list && paragraph.level == 0) block.items.push_back(start);
  double room = 0;
  for (const Cluster& cluster : shape(paragraph.marker, typeface_of(style), style.bold).clusters)
    room += cluster.width;
  room = style.size * (style.is_list ? std::max(room + 0.15, bullet_room) : room);
  const double margin = style.size * bullet_room * paragraph.level;

  TextStyle narrower = style;
  narrower.width = 0;
  std::vector<SetLine> marker_line;
  ParagraphSetter({paragraph.marker}, narrower).set_into(block, marker_line);
  const TextBlock::Item body{block.glyphs.size(), block.rules.size()};
  const std::size_t first = lines.size();
  if (style.width > 0) narrower.width = std::max(style.width - room - margin, style.size);
  ParagraphSetter(paragraph, narrower).set_into(block, lines);
  indent_since(block, body, room);
  indent_since(block, start, margin);
  for (TextCell& cell : std::span(block.cells).subspan(lines[first].first_cell))
    cell.box = {cell.box.min + Vec2{room + margin, 0}, cell.box.max + Vec2{room + margin, 0}};
  for (SetLine& line : std::span(lines).subspan(first)) line.width += room + margin;
  lines[first].first_glyph = start.first_glyph;
  if (style.is_list && first > 0) lines[first].reach.x += paragraph.level == 0 ? 0.55 : 0.15;
}

TextBlock set_words(std::string_view text, const TextStyle& style) {
  TextBlock block{std::string(text), style.size};
  std::vector<SetLine> lines;
  for (const Paragraph& paragraph : paragraphs_of(text, style)) {
    if (paragraph.marker.empty()) {
      ParagraphSetter(paragraph, style).set_into(block, lines);
    } else {
      set_item(paragraph, style, block, lines);
    }
  }
  block.size.x = style.width > 0 ? style.width : std::ranges::max(lines, {}, &SetLine::width).width;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Vec2 start{(block.size.x - lines[i].width) * static_cast<int>(style.align) / 2,
                     block.size.y + lines[i].reach.x * style.size};
    const std::size_t end = i + 1 < lines.size() ? lines[i + 1].first_glyph : block.glyphs.size();
    for (std::size_t glyph = lines[i].first_glyph; glyph < end; ++glyph) block.glyphs[glyph].pen += start;
    for (std::size_t rule = lines[i].first_rule;
         rule < (i + 1 < lines.size() ? lines[i + 1].first_rule : block.rules.size()); ++rule) {
      Rect& box = block.rules[rule].box;
      box = {box.min + start, box.max + start};
    }
    for (std::size_t at = lines[i].first_cell;
         at < (i + 1 < lines.size() ? lines[i + 1].first_cell : block.cells.size()); ++at) {
      TextCell& cell = block.cells[at];
      cell.box = {cell.box.min + start - Vec2{0, text_baseline * style.size},
                  cell.box.max + start + Vec2{0, (line_height - text_baseline) * style.size}};
      cell.line = i;
    }
    block.size.y += (lines[i].reach.x + lines[i].reach.y) * style.size;
  }
  return block;
}

}  // namespace

TextBlock layout_text(std::string_view text, const TextStyle& style) {
  try {
    return style.is_formula && !style.has_cells ? set_formula(text, style) : set_words(text, style);
  } catch (const Error& error) {
    TextStyle plain = style;
    plain.has_formulas = false;
    TextBlock block = set_words(text.substr(0, 2000), plain);
    block.text = text;
    block.error = error.what();
    return block;
  }
}

}  // namespace skewlab
