#pragma once

#include <array>
#include <functional>
#include <set>
#include <string>

#include "gpu/context.hpp"
#include "media/image.hpp"
#include "player/input.hpp"

struct GLFWwindow;
struct GLFWcursor;

// All that knows GLFW is in this file's source.
namespace skewlab {

/// A window with an OpenGL 3.3 context.
class Window final : public Context {
 public:
  /// `size` is in points. It stays hidden until show(). Throws when there is no display or no OpenGL 3.3.
  Window(const std::string& title, Pixels size, std::optional<double> ui_scale = {},
         bool waits_for_monitor = true);
  ~Window() override;

  void show();
  void make_current();
  void swap();
  void set_title(const std::string& title);
  void set_cursor(Cursor cursor);

  [[nodiscard]] static std::size_t monitor_count();
  /// Goes full screen on that monitor, from 0, or back to being a window.
  void fill_monitor(std::optional<std::size_t> monitor);
  /// show(), on another monitor than the one that `other` is on, if there is one.
  void show_away_from(const Window& other);
  /// Becomes a window again if its monitor has been unplugged.
  void recover_from_lost_monitor();

  /// The seconds to leave between frames where swap() does not wait for the monitor; otherwise 0.
  [[nodiscard]] double unpaced_frame() const { return unpaced_frame_; }
  [[nodiscard]] bool holds_a_key() const { return !keys_down_.empty(); }

  /// 0 × 0 while it is minimised.
  [[nodiscard]] Pixels framebuffer_size() const;
  /// Pixels to a point, on the monitor that it is on now.
  [[nodiscard]] double scale() const;

  [[nodiscard]] std::string clipboard() const;
  void set_clipboard(const std::string& text);

  /// Hands over events for every window, waiting up to `seconds` for the first.
  static void wait_for_events(double seconds);

  std::function<void(const input::Event&)> on_event;
  /// The window was resized or uncovered, and must be drawn again.
  bool damaged = true;

 private:
  void install_callbacks();

  GLFWwindow* window_ = nullptr;
  std::optional<double> ui_scale_;
  std::string title_;
  double unpaced_frame_ = 0;
  /// By scancode.
  std::set<int> keys_down_;
  /// Its place and size as a window, while it is full screen.
  std::optional<std::pair<Pixels, Pixels>> windowed_;
  Cursor cursor_ = Cursor::Arrow;
  std::array<GLFWcursor*, 6> cursors_{};
};

/// A context for exports: EGL's where there is one, else a hidden window's.
[[nodiscard]] std::unique_ptr<Context> make_offscreen_context();

}  // namespace skewlab
