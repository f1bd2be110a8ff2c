#include "gpu/context.hpp"

#include <glad/gl.h>

#include <array>
#include <cstdlib>
#include <vector>

#include "base/error.hpp"

#if defined(__unix__)
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#endif

namespace skewlab {
namespace {

Error no_gl() {
  return Error(
      "cannot get an OpenGL 3.3 context. Update the graphics driver, or install Mesa's software one "
      "(Debian: libegl1 and libgl1-mesa-dri).");
}

#if defined(__unix__)

/// Mesa's surfaceless platform first; then each device, which is how NVIDIA's driver works without a display.
std::vector<std::pair<EGLenum, void*>> egl_platforms() {
  std::vector<std::pair<EGLenum, void*>> platforms{{EGL_PLATFORM_SURFACELESS_MESA, nullptr}};
  const auto query = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
  std::array<EGLDeviceEXT, 8> devices{};
  EGLint count = 0;
  if (query != nullptr && query(devices.size(), devices.data(), &count) == EGL_TRUE) {
    for (EGLint i = 0; i < count; ++i) platforms.emplace_back(EGL_PLATFORM_DEVICE_EXT, devices[i]);
  }
  return platforms;
}

/// Mesa warns about each GPU that it may not open.
void quieten_mesa() { setenv("EGL_LOG_LEVEL", "fatal", 0); }

class EglContext final : public Context {
 public:
  EglContext() {
    quieten_mesa();
    for (const auto& platform : egl_platforms()) {
      if (open(eglGetPlatformDisplay(platform.first, platform.second, nullptr))) return;
    }
    throw no_gl();
  }
  ~EglContext() override {
    // The display stays initialised: terminating it unloads the driver, which is slow and gains nothing.
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
  }

 private:
  bool open(EGLDisplay display) {
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return false;
    constexpr std::array<EGLint, 7> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                               3,
                                               EGL_CONTEXT_MINOR_VERSION,
                                               3,
                                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                               EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    display_ = display;
    context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    return context_ != EGL_NO_CONTEXT &&
           eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE;
  }

  EGLDisplay display_ = EGL_NO_DISPLAY;
  EGLContext context_ = EGL_NO_CONTEXT;
};

#endif

}  // namespace

std::future<void> preload_headless_driver() {
#if defined(__unix__)
  quieten_mesa();
  return std::async(std::launch::async, [] {
    eglInitialize(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr), nullptr, nullptr);
  });
#else
  return {};
#endif
}

std::unique_ptr<Context> make_headless_context() {
#if defined(__unix__)
  auto context = std::make_unique<EglContext>();
  load_gl(eglGetProcAddress);
  return context;
#else
  throw no_gl();
#endif
}

void load_gl(GlProcedure (*find)(const char*)) {
  if (gladLoadGL(find) == 0 || GLAD_GL_VERSION_3_3 == 0) throw no_gl();
}

std::string describe_gl() {
  const auto text = [](GLenum what) { return std::string(reinterpret_cast<const char*>(glGetString(what))); };
  return text(GL_RENDERER) + ", OpenGL " + text(GL_VERSION);
}

}  // namespace skewlab
