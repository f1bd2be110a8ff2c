// A point to a pixel, with real text.
#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "draw/coverage.hpp"
#include "draw/reach.hpp"
#include "export/check.hpp"
#include "export/embedded_picture.hpp"
#include "export/page_clip.hpp"
#include "export/pdf_text.hpp"
#include "platform/process.hpp"
#include "platform/system.hpp"

namespace skewlab {
namespace {

bool is_polygon(const Contours& contours) {
  return contours.back().verb == Segment::Verb::Close &&
         std::ranges::all_of(contours, [](const Segment& segment) { return segment.count() <= 1; });
}

/// Poppler 22 draws nothing of a picture whose two edges from the top corner both lean one way, if the one
/// that leans more is the narrower.
bool vanishes_in_poppler(const Sprite& sprite) {
  Vec2 a = sprite.matrix.linear[0] * sprite.size.x;
  Vec2 b = sprite.matrix.linear[1] * sprite.size.y;
  if (a.x * a.y * b.x * b.y <= 0) return false;
  a = glm::abs(a);
  b = glm::abs(b);
  if (a.x * b.y < b.x * a.y) std::swap(a, b);
  return a.x < 1.05 * b.x;
}

/// Draws one page. cairo reads its pictures until the page is shown.
class PdfWriter {
 public:
  PdfWriter(const Page& page, const Cairo::Surface& surface)
      : page_(page),
        pictures_(embed_pictures(page, limits::image_bytes)),
        context_(c_.context_for(surface)) {}

  cairo_status_t write() {
    if (page_.background.a > 0)
      (*this)(Fill{{Vec2{0}, {page_.viewport.size.x, 0}, page_.viewport.size, {0, page_.viewport.size.y}},
                   page_.background});
    c_.apply(context(), page_.viewport.view());
    c_.clip_to(context(), page_.viewport.stage);
    c_.set_miter_limit(context(), 4);
    const auto draw = [&](const Item& item) {
      std::visit(*this, item);
      require_written(item);
    };
    const auto begin_clip = [&](std::span<const Vec2> outline) {
      c_.save(context());
      c_.trace(context(), polygon_contours(outline, true));
      c_.clip(context());
    };
    for_each_item(page_.list, draw, begin_clip, [&] { c_.restore(context()); });

    c_.show_page(context());
    return c_.status(context());
  }

  /// clipped_to_page() has made runs of these.
  void operator()(const PlacedBlock& /*placed*/) {}

  void operator()(const SpriteRun& run) {
    for (const Sprite& sprite : std::span(page_.list.sprites).subspan(run.first, run.count)) {
      if (sprite.picture != Sprite::no_picture) {
        paint_picture(sprite);
        continue;
      }
      if (sprite.radius > 0) {
        (*this)(
            Shape{std::make_shared<const Contours>(rounded_contours({Vec2{0}, sprite.size}, sprite.radius)),
                  sprite.matrix, sprite.tint});
        continue;
      }
      trace(sprite.matrix * Rect{Vec2{0}, sprite.size}, sprite.tint);
      c_.fill(context());
    }
  }

  void operator()(const Fill& fill) {
    trace(fill.points, fill.color);
    c_.fill(context());
  }

  void operator()(const Stroke& stroke) {
    trace(stroke.points, stroke.color);
    if (stroke.closed) c_.close_path(context());
    c_.set_line_width(context(), stroke.width);
    c_.stroke(context());
  }

  void operator()(const Shape& shape) {
    const Saved saved(*this, shape.matrix);
    if (shape.fill.a > 0) {
      set_color(shape.fill);
      c_.set_fill_rule(context(), shape.even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
      c_.trace(context(), *shape.contours);
      c_.fill(context());
    }
    if (shape.stroke.a == 0) return;
    set_color(shape.stroke);
    if (shape.dash.y > 0 && shape.width > 3 && is_polygon(*shape.contours)) return fill_dashes(shape);
    c_.set_line_width(context(), shape.width);
    c_.set_dash(context(), &shape.dash[0], shape.dash.y > 0 ? 2 : 0, 0);
    c_.trace(context(), *shape.contours);
    // cairo writes a lone rectangle from a corner of its own choice, which would shift the dashes.
    if (shape.dash.y > 0) c_.trace(context(), Contours{shape.contours->front(), {Segment::Verb::Close}});
    c_.stroke(context());
  }

  void operator()(const GlyphRun& run) {
    const Saved saved(*this, run.matrix);
    set_color(run.color);
    show_pdf_text(context(), *run.block);
  }

  /// What is not affine.
  void operator()(const auto& item) {
    auto [image, area] = patch_for(page_, item);
    if (image.pixels.empty()) return;
    premultiply(image);
    const Saved saved(*this, translation(area.min) * scaling(area.size() / Vec2(image.size)));
    c_.set_source_surface(context(), c_.surface_of(image).get(), 0, 0);
    c_.paint_with_alpha(context(), 1);
  }

 private:
  /// Draws under one more matrix while it lives.
  struct Saved {
    Saved(const PdfWriter& writer, const Affine& matrix) : context(writer.context()) {
      cairo().save(context);
      cairo().apply(context, matrix);
    }
    ~Saved() { cairo().restore(context); }
    Saved(const Saved&) = delete;
    Saved& operator=(const Saved&) = delete;

    cairo_t* context;
  };

  [[nodiscard]] cairo_t* context() const { return context_.get(); }

  /// Poppler does not join the last dash of a closed line to its first, which leaves a notch in that corner.
  void fill_dashes(const Shape& shape) {
    const std::optional<Affine> back = inverse(page_.viewport.view() * shape.matrix);
    if (!back) return;
    for (const Polyline& piece :
         stroke_polygons(shape, page_.viewport.view(), {Vec2{0}, page_.viewport.size}))
      c_.trace(context(), *back * polygon_contours(piece.points, true));
    c_.set_fill_rule(context(), CAIRO_FILL_RULE_WINDING);
    c_.fill(context());
  }

  void require_written(const Item& item) const {
    const cairo_status_t status = c_.status(context());
    if (status == CAIRO_STATUS_SUCCESS) return;
    const std::string cause =
        std::string(" cannot go in a PDF (") + c_.status_to_string(status) + "). Export SVG or PNG.";
    if (const auto* run = std::get_if<GlyphRun>(&item))
      throw DrawFault("the text " + in_quotes(run->block->text) + cause, run->block.get());
    if (const auto* shape = std::get_if<Shape>(&item))
      throw DrawFault("a shape" + cause, shape->contours.get());
    throw DrawFault("a picture or an overlay" + cause, nullptr);
  }

  void set_color(Color color) {
    c_.set_source_rgba(context(), color.r / 255.0, color.g / 255.0, color.b / 255.0, color.a / 255.0);
  }

  void trace(std::span<const Vec2> points, Color color) {
    set_color(color);
    for (const Vec2 point : points) c_.line_to(context(), point.x, point.y);
  }

  /// Each tint of a picture is in the file once.
  cairo_surface_t* tinted(std::int32_t index, Color tint) {
    const std::pair key{index, tint.r << 16 | tint.g << 8 | tint.b};
    if (const auto found = surfaces_.find(key); found != surfaces_.end()) return found->second.get();
    const EmbeddedPicture& picture = pictures_[index];
    const std::optional<Drawing>& drawing = page_.list.pictures[index]->drawing;
    Image plain = drawing ? drawing->rasterize(scaling(Vec2(picture.size) / drawing->size()), picture.size)
                          : decode_image(picture.bytes, true);
    if (!drawing) premultiply(plain);
    Image image(plain.size);
    paint_over(image, plain, Pixels{0}, tint);
    Cairo::Surface surface = c_.surface_of(image);
    if (picture.is_jpeg && tint == white) {
      // A later cairo may keep the surface until the file ends, so it gets bytes of its own.
      auto* bytes = new std::string(picture.bytes);
      c_.surface_set_mime_data(
          surface.get(), CAIRO_MIME_TYPE_JPEG, reinterpret_cast<const unsigned char*>(bytes->data()),
          bytes->size(), [](void* owned) { delete static_cast<std::string*>(owned); }, bytes);
    }
    return surfaces_.emplace(key, std::move(surface)).first->second.get();
  }

  void paint_picture(const Sprite& sprite) {
    const std::optional<Drawing>& drawing = page_.list.pictures[sprite.picture]->drawing;
    const EmbeddedPicture& picture = pictures_[sprite.picture];
    const Color tint{sprite.tint.r, sprite.tint.g, sprite.tint.b};
    // cairo cannot multiply colours, so a tinted drawing becomes pixels.
    const bool as_vectors = drawing && tint == white;
    if (!as_vectors && vanishes_in_poppler(sprite) && ++patches_ <= most_patches)
      return (*this)(slice_of(sprite, page_.list.pictures[sprite.picture], reach_of(sprite)));
    const Vec2 size = as_vectors ? drawing->size() : Vec2(picture.size);
    const Saved saved(*this, sprite.matrix * scaling(sprite.size / size));
    if (as_vectors || picture.gutter > 0 || sprite.radius > 0) {
      c_.trace(context(),
               scaling(size / sprite.size) * rounded_contours({Vec2{0}, sprite.size}, sprite.radius));
      c_.clip(context());
    }
    const double density = std::max(picture.size.x / size.x, picture.size.y / size.y);
    if (as_vectors && sprite.tint.a == 255) return drawing->paint(context(), density);
    if (as_vectors) {
      c_.push_group(context());
      drawing->paint(context(), density);
      c_.pop_group_to_source(context());
    } else {
      c_.set_source_surface(context(), tinted(sprite.picture, tint), -picture.gutter, -picture.gutter);
      c_.pattern_set_filter(c_.get_source(context()),
                            sprite.nearest ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    }
    c_.paint_with_alpha(context(), sprite.tint.a / 255.0);
  }

  const Cairo& c_ = cairo();
  const Page& page_;
  std::vector<EmbeddedPicture> pictures_;
  std::map<std::pair<std::int32_t, int>, Cairo::Surface> surfaces_;
  Cairo::Context context_;
  /// A swarm would take too long.
  static constexpr int most_patches = 200;
  int patches_ = 0;
};

class PdfBook final : public Book {
 public:
  void add(const Page& page) override {
    if (std::exchange(mark_, page.mark).empty()) {
      c_.pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATOR, "skewlab");
      // Without a date, cairo would write the present one.
      c_.pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATE_DATE, "1970-01-01T00:00:00Z");
    }
    if (!page.settings.title.empty() && !std::exchange(has_title_, true))
      c_.pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE,
                                  text_for_pdf(decode_utf8(page.settings.title)).c_str());
    if (!page.description.empty() && !std::exchange(has_subject_, true))
      c_.pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_SUBJECT,
                                  text_for_pdf(decode_utf8(page.description)).c_str());
    c_.pdf_surface_set_size(surface_.get(), page.viewport.size.x, page.viewport.size.y);
    require(PdfWriter(page, surface_).write());
  }

  std::string finish() override {
    c_.surface_finish(surface_.get());
    require(c_.surface_status(surface_.get()));
    // A comment here moves nothing that the file gives the place of.
    return bytes_.insert(bytes_.rfind("startxref"), "%" + mark_ + "\n");
  }

 private:
  void require(cairo_status_t status) const {
    if (status != CAIRO_STATUS_SUCCESS)
      throw DrawFault(std::string("the PDF cannot be made: ") + c_.status_to_string(status) + ".", nullptr);
  }

  const Cairo& c_ = cairo();
  std::string bytes_;
  std::string mark_;
  bool has_title_ = false;
  bool has_subject_ = false;
  Cairo::Surface surface_ = c_.own(c_.pdf_surface_create_for_stream(Cairo::append, &bytes_, 1, 1));
};

std::unique_ptr<Book> start_pdf() { return std::make_unique<PdfBook>(); }

std::string write_pdf(const Page& page) {
  PdfBook book;
  book.add(page);
  return book.finish();
}

/// A PDF's pages as poppler draws them, in files that last as long as this does.
class DrawnPages {
 public:
  DrawnPages() { std::filesystem::create_directory(folder_); }
  ~DrawnPages() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }
  DrawnPages(const DrawnPages&) = delete;
  DrawnPages& operator=(const DrawnPages&) = delete;

  void draw(const std::string& pdf) {
    Process poppler({"pdftoppm", "-png", "-r", "72", "-", path_text(folder_ / "page")},
                    Process::Pipe::ToInput);
    const bool was_read = poppler.write(pdf);
    if (poppler.finish() || !was_read) throw Error("it is not a whole PDF");
    for (const auto& entry : std::filesystem::directory_iterator(folder_)) files_.push_back(entry.path());
    std::ranges::sort(files_);
  }

  [[nodiscard]] std::size_t count() const { return files_.size(); }
  [[nodiscard]] Image page(std::size_t index) const {
    return decode_image(read_file(files_[index], limits::image_bytes));
  }

 private:
  Path folder_ = std::filesystem::temp_directory_path() / ("skewlab-pages-" + unique_token());
  std::vector<Path> files_;
};

/// Another cairo or GPU gives other bytes for the same picture.
std::optional<Mismatch> compare_pdfs(const std::string& old, const std::string& fresh, int slack) {
  if (in_browser) return Mismatch{"its bytes have changed (the desktop program would compare what is seen)"};
  if (!has_program("pdftoppm"))
    return Mismatch{
        "its bytes have changed (with poppler's pdftoppm on the PATH, what is seen would be compared)"};
  DrawnPages before;
  DrawnPages after;
  before.draw(old);
  after.draw(fresh);
  if (before.count() != after.count())
    return Mismatch{"its number of pages is " + std::to_string(before.count()) + ", and should be " +
                    std::to_string(after.count())};
  for (std::size_t i = 0; i < after.count(); ++i) {
    const std::string what = after.count() == 1 ? "the picture" : "page " + std::to_string(i + 1);
    if (auto mismatch = compare_images(before.page(i), after.page(i), slack, what)) return mismatch;
  }
  return std::nullopt;
}

}  // namespace

const Format pdf_format{.title = "PDF",
                        .extension = ".pdf",
                        .is_vector = true,
                        .write = write_pdf,
                        .compare = compare_pdfs,
                        .book = start_pdf};

}  // namespace skewlab
