#include "ui/shell/window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "platform/system.hpp"

#ifdef _WIN32
// GLFW's header for it would bring all of windows.h into this folder.
extern "C" void* glfwGetWin32Window(GLFWwindow* window);
#endif

namespace skewlab {
namespace {

#ifdef __APPLE__
constexpr int command_bit = GLFW_MOD_SUPER;
#else
constexpr int command_bit = GLFW_MOD_CONTROL;
#endif

std::string glfw_reason() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description != nullptr ? description : "no reason given";
}

void start_glfw() {
  static const bool started = glfwInit() == GLFW_TRUE && std::atexit(glfwTerminate) == 0;
  if (started) return;
  const bool knows_wayland =
      std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
  if (environment("WAYLAND_DISPLAY") && !knows_wayland) {
    throw Error(
        "cannot open a window: this desktop is Wayland without XWayland, and this GLFW knows only X11. "
        "Install XWayland (Debian: xwayland) and log in again, or build skewlab with a GLFW for Wayland "
        "(Debian 12: libglfw3-wayland; any GLFW from 3.4).");
  }
  throw Error("cannot open a window: there is no display (" + glfw_reason() +
              "). Without one, `skewlab render SCENE -o OUT.png` still draws.");
}

bool is_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
  return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
  return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

std::span<GLFWmonitor*> all_monitors() {
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  return {monitors, static_cast<std::size_t>(count)};
}

Rect area_of(GLFWmonitor* monitor) {
  Pixels corner{0};
  glfwGetMonitorPos(monitor, &corner.x, &corner.y);
  const GLFWvidmode* mode = glfwGetVideoMode(monitor);
  return Rect::sized(corner, mode != nullptr ? Vec2{mode->width, mode->height} : Vec2{0});
}

/// Null where that cannot be known: Wayland does not tell a window where it is.
GLFWmonitor* monitor_under(GLFWwindow* window) {
  if (glfwGetWindowMonitor(window) != nullptr || is_wayland()) return glfwGetWindowMonitor(window);
  Pixels corner{0};
  Pixels size{0};
  glfwGetWindowPos(window, &corner.x, &corner.y);
  glfwGetWindowSize(window, &size.x, &size.y);
  for (GLFWmonitor* monitor : all_monitors()) {
    if (area_of(monitor).contains(corner + size / 2)) return monitor;
  }
  return nullptr;
}

/// GLFW's codes are positions on a US keyboard, so a printable key goes by the name that the layout gives it.
KeyCode key_code(int key, int scancode) {
  constexpr std::array named{GLFW_KEY_ESCAPE, GLFW_KEY_ENTER,  GLFW_KEY_TAB,     GLFW_KEY_BACKSPACE,
                             GLFW_KEY_DELETE, GLFW_KEY_INSERT, GLFW_KEY_LEFT,    GLFW_KEY_RIGHT,
                             GLFW_KEY_UP,     GLFW_KEY_DOWN,   GLFW_KEY_PAGE_UP, GLFW_KEY_PAGE_DOWN,
                             GLFW_KEY_HOME,   GLFW_KEY_END};
  if (const auto found = std::ranges::find(named, key == GLFW_KEY_KP_ENTER ? GLFW_KEY_ENTER : key);
      found != named.end()) {
    return static_cast<KeyCode>(static_cast<int>(KeyCode::Escape) + (found - named.begin()));
  }
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12)
    return static_cast<KeyCode>(static_cast<int>(KeyCode::F1) + key - GLFW_KEY_F1);
  if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) return static_cast<KeyCode>('0' + key - GLFW_KEY_KP_0);
  // The digit row stays digits on AZERTY, and a layout with no Latin letters falls back on positions.
  const char* name = key >= GLFW_KEY_0 && key <= GLFW_KEY_9 ? nullptr : glfwGetKeyName(key, scancode);
  if (name != nullptr && (name[0] & 0x80) == 0 && name[0] != 0 && name[1] == 0) {
    return static_cast<KeyCode>(name[0] >= 'a' && name[0] <= 'z' ? name[0] - 'a' + 'A' : name[0]);
  }
  return key > 0 && key < 128 ? static_cast<KeyCode>(key) : KeyCode::None;
}

/// X11 reports the modifiers as they were before the event, so a modifier key's own bit is set from its
/// action.
Modifiers modifiers_after(int key, bool down, int bits) {
  constexpr std::array own_bits{GLFW_MOD_SHIFT, GLFW_MOD_CONTROL, GLFW_MOD_ALT, GLFW_MOD_SUPER};
  if (key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER) {
    const int own = own_bits[(key - GLFW_KEY_LEFT_SHIFT) % 4];
    bits = down ? bits | own : bits & ~own;
  }
  return {(bits & command_bit) != 0, (bits & GLFW_MOD_SHIFT) != 0, (bits & GLFW_MOD_ALT) != 0};
}

Window& owner(GLFWwindow* window) { return *static_cast<Window*>(glfwGetWindowUserPointer(window)); }

void send(GLFWwindow* window, const input::Event& event) {
  if (owner(window).on_event) owner(window).on_event(event);
}

/// Window units are not pixels on macOS and Wayland.
Vec2 pixels_per_unit(GLFWwindow* window) {
  Pixels units{0};
  glfwGetWindowSize(window, &units.x, &units.y);
  return Vec2(glm::max(owner(window).framebuffer_size(), 1)) / Vec2(glm::max(units, 1));
}

/// On Windows, GLFW keeps a full screen window above all others: the speaker's, and whatever Alt+Tab leads
/// to.
void give_way([[maybe_unused]] GLFWwindow* window) {
#ifdef _WIN32
  let_others_in_front(glfwGetWin32Window(window));
#endif
}

/// Gives it this size, or as much of it as the primary monitor has room for.
void fit_on_monitor(GLFWwindow* window, Pixels size) {
  Pixels corner{0};
  Pixels room{0};
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
    glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &room.x, &room.y);
  if (room.x <= 0 || room.y <= 0) return glfwSetWindowSize(window, size.x, size.y);
#ifdef _WIN32
  // No window manager moves a window back on to the screen, or leaves room for its title bar.
  Pixels before{0};
  Pixels after{0};
  glfwGetWindowFrameSize(window, &before.x, &before.y, &after.x, &after.y);
  room -= before + after;
  corner += before + glm::max(room - size, 0) / 2;
  glfwSetWindowPos(window, corner.x, corner.y);
#endif
  glfwSetWindowSize(window, std::min(size.x, room.x), std::min(size.y, room.y));
}

}  // namespace

Window::Window(const std::string& title, Pixels size, std::optional<double> ui_scale, bool waits_for_monitor)
    : ui_scale_(ui_scale) {
  start_glfw();
  glfwDefaultWindowHints();
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "skewlab");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "skewlab");
#ifdef _WIN32
  // It keeps its size in points when it is dragged to a monitor of another scale.
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
#endif
#ifdef GLFW_WAYLAND_APP_ID
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "skewlab");
#endif
  window_ = glfwCreateWindow(size.x, size.y, title.c_str(), nullptr, nullptr);
  if (window_ == nullptr) {
    throw Error("cannot get a window with OpenGL 3.3 (" + glfw_reason() + "). " +
                std::string(advice().get_opengl));
  }
  glfwSetWindowUserPointer(window_, this);
  fit_on_monitor(window_, Vec2(size) * scale() / pixels_per_unit(window_));
  install_callbacks();
  make_current();
  load_gl(glfwGetProcAddress);
  // On Wayland a swap that waits for the monitor waits for as long as the window is hidden. Nothing tears
  // there.
  glfwSwapInterval(waits_for_monitor && !is_wayland() ? 1 : 0);
  int fastest = 60;
  for (GLFWmonitor* monitor : all_monitors()) {
    if (const GLFWvidmode* mode = glfwGetVideoMode(monitor)) fastest = std::max(fastest, mode->refreshRate);
  }
  if (is_wayland()) unpaced_frame_ = 1.0 / fastest;
}

Window::~Window() {
  on_event = nullptr;
  glfwDestroyWindow(window_);
  for (GLFWcursor* cursor : cursors_) glfwDestroyCursor(cursor);
}

void Window::install_callbacks() {
  glfwSetCursorPosCallback(window_, [](GLFWwindow* w, double x, double y) {
    send(w, input::PointerMove{Vec2{x, y} * pixels_per_unit(w)});
  });
  glfwSetCursorEnterCallback(window_, [](GLFWwindow* w, int entered) {
    if (entered == GLFW_FALSE && glfwGetMouseButton(w, GLFW_MOUSE_BUTTON_LEFT) == GLFW_RELEASE)
      send(w, input::PointerLeave{});
  });
  glfwSetMouseButtonCallback(window_, [](GLFWwindow* w, int button, int action, int /*mods*/) {
    if (button <= GLFW_MOUSE_BUTTON_MIDDLE) send(w, input::Button{button, action == GLFW_PRESS});
  });
  glfwSetScrollCallback(window_, [](GLFWwindow* w, double x, double y) { send(w, input::Scroll{{x, y}}); });
  glfwSetKeyCallback(window_, [](GLFWwindow* w, int key, int scancode, int action, int mods) {
    const bool down = action != GLFW_RELEASE;
    if (down) {
      owner(w).keys_down_.insert(scancode);
    } else {
      owner(w).keys_down_.erase(scancode);
    }
    send(w, input::Key{key_code(key, scancode), down, modifiers_after(key, down, mods)});
  });
  glfwSetWindowFocusCallback(window_, [](GLFWwindow* w, int focused) {
    owner(w).keys_down_.clear();
    if (focused == GLFW_TRUE) give_way(w);
  });
  glfwSetCharCallback(window_, [](GLFWwindow* w, unsigned code) { send(w, input::Character{code}); });
  glfwSetDropCallback(window_, [](GLFWwindow* w, int count, const char** paths) {
    send(w, input::Drop{{paths, paths + count}});
  });
  glfwSetWindowCloseCallback(window_, [](GLFWwindow* w) { send(w, input::CloseRequest{}); });
  glfwSetWindowRefreshCallback(window_, [](GLFWwindow* w) { owner(w).damaged = true; });
  glfwSetFramebufferSizeCallback(
      window_, [](GLFWwindow* w, int /*width*/, int /*height*/) { owner(w).damaged = true; });
  glfwSetWindowContentScaleCallback(window_,
                                    [](GLFWwindow* w, float /*x*/, float /*y*/) { owner(w).damaged = true; });
}

void Window::show() { glfwShowWindow(window_); }
void Window::make_current() { glfwMakeContextCurrent(window_); }
void Window::swap() { glfwSwapBuffers(window_); }

std::size_t Window::monitor_count() { return all_monitors().size(); }

void Window::show_away_from(const Window& other) {
  const std::span<GLFWmonitor*> monitors = all_monitors();
  const GLFWmonitor* taken = monitor_under(other.window_);
  const auto free =
      std::ranges::find_if(monitors, [&](const GLFWmonitor* monitor) { return monitor != taken; });
  if (taken == nullptr || free == monitors.end()) return show();
  if (is_wayland()) {
    // Only a full screen window can choose its monitor there. It is not seen until it is first drawn.
    show();
    return fill_monitor(free - monitors.begin());
  }
  const Rect area = area_of(*free);
  Pixels size{0};
  glfwGetWindowSize(window_, &size.x, &size.y);
  size = glm::min(size, Pixels(0.9 * area.size()));
  const Pixels corner(Rect::centred(area.centre(), size).min);
  glfwSetWindowSize(window_, size.x, size.y);
  glfwSetWindowPos(window_, corner.x, corner.y);
  show();
}

void Window::fill_monitor(std::optional<std::size_t> monitor) {
  const std::span<GLFWmonitor*> monitors = all_monitors();
  const GLFWvidmode* mode =
      monitor && *monitor < monitors.size() ? glfwGetVideoMode(monitors[*monitor]) : nullptr;
  damaged = true;
  if (mode != nullptr) {
    auto& [corner, size] = windowed_.emplace(Pixels{0}, Pixels{0});
    glfwGetWindowPos(window_, &corner.x, &corner.y);
    glfwGetWindowSize(window_, &size.x, &size.y);
    glfwSetWindowMonitor(window_, monitors[*monitor], 0, 0, mode->width, mode->height, mode->refreshRate);
    give_way(window_);
  } else if (const auto place = std::exchange(windowed_, std::nullopt)) {
    glfwSetWindowMonitor(window_, nullptr, place->first.x, place->first.y, place->second.x, place->second.y,
                         GLFW_DONT_CARE);
  }
}

void Window::recover_from_lost_monitor() {
  // GLFW takes the window off a monitor that has gone, but leaves it at that monitor's size.
  if (!windowed_ || glfwGetWindowMonitor(window_) != nullptr) return;
  windowed_->first = Pixels{40};
  fill_monitor(std::nullopt);
}

void Window::set_title(const std::string& title) {
  if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
}

void Window::set_cursor(Cursor cursor) {
  constexpr std::array shapes{GLFW_ARROW_CURSOR,     GLFW_IBEAM_CURSOR,   GLFW_HAND_CURSOR,
                              GLFW_CROSSHAIR_CURSOR, GLFW_HRESIZE_CURSOR, GLFW_VRESIZE_CURSOR};
  const bool was_hidden = cursor_ == Cursor::Hidden;
  if (std::exchange(cursor_, cursor) == cursor) return;
  glfwSetInputMode(window_, GLFW_CURSOR, cursor == Cursor::Hidden ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
  // GLFW has just looked where the pointer is, and will not report a move to there that it had yet to hand
  // over.
  Vec2 pointer{0};
  glfwGetCursorPos(window_, &pointer.x, &pointer.y);
  if (was_hidden && glfwGetWindowAttrib(window_, GLFW_HOVERED) == GLFW_TRUE)
    send(window_, input::PointerMove{pointer * pixels_per_unit(window_)});
  if (cursor == Cursor::Hidden) return;
  const auto index = static_cast<std::size_t>(cursor);
  if (cursors_[index] == nullptr) cursors_[index] = glfwCreateStandardCursor(shapes[index]);
  glfwSetCursor(window_, cursors_[index]);
}

Pixels Window::framebuffer_size() const {
  Pixels size{0};
  if (glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == GLFW_FALSE)
    glfwGetFramebufferSize(window_, &size.x, &size.y);
  return size;
}

double Window::scale() const {
  float scale = 1;
  glfwGetWindowContentScale(window_, &scale, nullptr);
  return ui_scale_.value_or(std::clamp(std::round(scale * 4.0) / 4, 1.0, 4.0));
}

std::string Window::clipboard() const {
  const char* text = glfwGetClipboardString(window_);
  return text != nullptr ? text : "";
}

void Window::set_clipboard(const std::string& text) { glfwSetClipboardString(window_, text.c_str()); }

void Window::wait_for_events(double seconds) {
  seconds > 0 ? glfwWaitEventsTimeout(seconds) : glfwPollEvents();
}

std::unique_ptr<Context> make_offscreen_context() {
  try {
    return make_headless_context();
  } catch (const Error& headless) {
    try {
      return std::make_unique<Window>("skewlab", Pixels{16});
    } catch (const Error&) {
      throw Error(headless.what());
    }
  }
}

}  // namespace skewlab
