#include "cli/graphics.hpp"

#include <future>

#include "gpu/gl_rasterizer.hpp"
#include "ui/shell/app.hpp"
#include "ui/shell/window.hpp"

namespace skewlab {
namespace {

class GlGraphics final : public Graphics {
 public:
  void prepare() override { driver_ = preload_headless_driver(); }

  std::unique_ptr<Rasterizer> make_rasterizer(bool /*is_live*/, NoteList& /*notes*/) override {
    return std::make_unique<GlRasterizer>(renderer());
  }

  std::function<Image(const Moment&)> photographer(const OpenedScene& opened, const Framing& framing,
                                                   const ExportJob& job) override {
    (void)renderer();
    return [app = std::make_shared<App>(opened), framing, &job](const Moment& moment) {
      app->editing().live.editor.set_theme(job.theme());
      return app->photograph(moment, framing.output_size(Vec2{0}), framing.scale);
    };
  }

  [[nodiscard]] std::optional<int> largest_picture_side() const override {
    return renderer_ ? std::optional(renderer_->largest_picture_side()) : std::nullopt;
  }

 private:
  Renderer& renderer() {
    driver_ = {};
    if (!context_) context_ = make_offscreen_context();
    if (!renderer_) renderer_.emplace();
    return *renderer_;
  }

  std::future<void> driver_;
  std::unique_ptr<Context> context_;
  std::optional<Renderer> renderer_;
};

}  // namespace

std::unique_ptr<Graphics> make_graphics() { return std::make_unique<GlGraphics>(); }

}  // namespace skewlab
