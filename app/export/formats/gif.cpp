#include <cgif.h>
#include <gif_lib.h>
#include <bit>
#include <string>

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "export/color_table.hpp"
#include "export/format.hpp"

namespace skewlab {
namespace {

class GifWriter final : public AnimationWriter {
 public:
  GifWriter(AtomicFile& file, const Reel& reel) : file_(file), reel_(reel), table_(reel.has_alpha) {}

  [[nodiscard]] bool needs_samples() const override { return true; }
  void sample(const Image& image) override { table_.sample(image); }

  void add(const Image& image) override {
    if (!gif_) start();
    table_.map(image, indices_);
    CGIF_FrameConfig frame{};
    frame.pImageData = indices_.data();
    frame.delay = static_cast<std::uint16_t>(reel_.delay(count_++, 100));
    frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    check(cgif_addframe(gif_.get(), &frame) == 0);
  }

  void finish() override {
    const bool closed = cgif_close(gif_.release()) == 0;
    // A comment, before the byte that ends the file.
    if (closed)
      pending_.insert(pending_.size() - 1,
                      std::string("\x21\xFE") + static_cast<char>(reel_.mark.size()) + reel_.mark + '\0');
    check(closed);
  }

 private:
  void start() {
    table_.choose();
    for (const Color color : table_.colors()) palette_.insert(palette_.end(), {color.r, color.g, color.b});
    // "Unchanged" is the index after the last colour, which must still lie in the table, whose size is a
    // power of 2.
    if (std::has_single_bit(table_.colors().size())) palette_.resize(palette_.size() + 3);
    CGIF_Config config{};
    config.pGlobalPalette = palette_.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette_.size() / 3);
    config.width = static_cast<std::uint16_t>(reel_.size.x);
    config.height = static_cast<std::uint16_t>(reel_.size.y);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | (reel_.has_alpha ? CGIF_ATTR_HAS_TRANSPARENCY : 0) |
                       (reel_.loops ? 0 : CGIF_ATTR_NO_LOOP);
    config.numLoops = CGIF_INFINITE_LOOP;
    config.pContext = &pending_;
    // The bytes wait here, since an Error may not be thrown through C.
    config.pWriteFn = [](void* pending, const std::uint8_t* bytes, std::size_t count) {
      static_cast<std::string*>(pending)->append(reinterpret_cast<const char*>(bytes), count);
      return 0;
    };
    gif_.reset(cgif_newgif(&config));
    check(gif_ != nullptr);
  }

  void check(bool ok) {
    if (!ok) throw Error("there is not enough memory to encode the GIF. Try a smaller size.");
    file_.write(pending_);
    pending_.clear();
  }

  AtomicFile& file_;
  Reel reel_;
  ColorTable table_;
  std::vector<std::uint8_t> palette_;
  std::vector<std::uint8_t> indices_;
  std::string pending_;
  std::size_t count_ = 0;
  std::unique_ptr<CGIF, int (*)(CGIF*)> gif_{nullptr, cgif_close};
};

/// Reads the GIFs that GifWriter writes: it does not know interlacing.
class GifReader final : public AnimationReader {
 public:
  GifReader(const Path& file, const Reel& /*reel*/)
      : stream_(open_stream(file, "rb"), [](std::FILE* stream) { std::fclose(stream); }),
        gif_(stream_ ? DGifOpen(stream_.get(), read_more, nullptr) : nullptr,
             [](GifFileType* gif) { DGifCloseFile(gif, nullptr); }) {
    check(gif_ && gif_->SWidth <= limits::export_side && gif_->SHeight <= limits::export_side);
    shot_.image = Image({gif_->SWidth, gif_->SHeight});
  }

  std::optional<Shot> next() override {
    GraphicsControlBlock control{0, false, 0, NO_TRANSPARENT_COLOR};
    for (GifRecordType type = UNDEFINED_RECORD_TYPE; type != IMAGE_DESC_RECORD_TYPE;) {
      check(DGifGetRecordType(gif_.get(), &type) == GIF_OK);
      if (type == TERMINATE_RECORD_TYPE) return std::nullopt;
      if (type != EXTENSION_RECORD_TYPE) continue;
      int code = 0;
      GifByteType* block = nullptr;
      check(DGifGetExtension(gif_.get(), &code, &block) == GIF_OK);
      if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr)
        DGifExtensionToGCB(block[0], block + 1, &control);
      while (block != nullptr) check(DGifGetExtensionNext(gif_.get(), &block) == GIF_OK);
    }
    check(DGifGetImageDesc(gif_.get()) == GIF_OK);
    const GifImageDesc& part = gif_->Image;
    const ColorMapObject* colors = part.ColorMap != nullptr ? part.ColorMap : gif_->SColorMap;
    check(colors != nullptr && part.Left + part.Width <= gif_->SWidth &&
          part.Top + part.Height <= gif_->SHeight);
    std::vector<GifPixelType> row(part.Width);
    for (int y = 0; y < part.Height; ++y) {
      check(DGifGetLine(gif_.get(), row.data(), part.Width) == GIF_OK);
      for (int x = 0; x < part.Width; ++x) {
        if (row[x] == control.TransparentColor || row[x] >= colors->ColorCount) continue;
        const GifColorType color = colors->Colors[row[x]];
        shot_.image.at(part.Left + x, part.Top + y) = {color.Red, color.Green, color.Blue};
      }
    }
    shot_.end += 10L * control.DelayTime;
    Shot shown = shot_;
    for (int y = 0; control.DisposalMode == DISPOSE_BACKGROUND && part.Width > 0 && y < part.Height; ++y) {
      std::fill_n(&shot_.image.at(part.Left, part.Top + y), part.Width, transparent);
    }
    return shown;
  }

 private:
  static void check(bool ok) {
    if (!ok) throw Error("it is not a whole GIF");
  }

  static int read_more(GifFileType* gif, GifByteType* bytes, int count) {
    return static_cast<int>(std::fread(bytes, 1, count, static_cast<std::FILE*>(gif->UserData)));
  }

  std::unique_ptr<std::FILE, void (*)(std::FILE*)> stream_;
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;
  Shot shot_;
};

}  // namespace

// Browsers play a delay of under two hundredths of a second as a tenth.
const Format gif_format{.title = "GIF",
                        .extension = ".gif",
                        .suits_stills = false,
                        .greatest_fps = 50,
                        .slack = 2,
                        .writer = make_writer<GifWriter>,
                        .reader = make_reader<GifReader>};

}  // namespace skewlab
