#pragma once

#include <future>
#include <memory>
#include <string>

namespace skewlab {

/// An OpenGL 3.3 core context, current on the thread that made it for as long as this lives.
class Context {
 public:
  Context() = default;
  virtual ~Context() = default;
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
};

/// Loads the driver on another thread, so that make_headless_context() has less to wait for. Keep the result
/// until the context is wanted: letting it go waits for that thread.
[[nodiscard]] std::future<void> preload_headless_driver();

/// A context with no window and no display, through EGL. Throws where there is none to be had.
[[nodiscard]] std::unique_ptr<Context> make_headless_context();

using GlProcedure = void (*)();

/// Loads the current context's functions. Throws if it is older than 3.3.
void load_gl(GlProcedure (*find)(const char*));

/// The driver's name for itself and its version.
[[nodiscard]] std::string describe_gl();

}  // namespace skewlab
