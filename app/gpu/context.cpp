#include "gpu/context.hpp"

#include <glad/gl.h>

#include <array>
#include <cstdlib>
#include <vector>

#include "base/error.hpp"
#include "platform/shared_library.hpp"
#include "platform/system.hpp"

#if defined(__unix__)
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#endif

namespace skewlab {
namespace {

Error no_gl() { return Error("cannot get an OpenGL 3.3 context. " + std::string(advice().get_opengl)); }

#if defined(__unix__)

constexpr const char* egl_file = "libEGL.so.1";

/// It is not linked, so that what needs no GL starts where none is installed. Each member is eglNAME.
struct Egl {
  SharedLibrary library{egl_file, "drawing with no window"};
  SKEWLAB_IMPORT(egl, GetProcAddress);
  SKEWLAB_IMPORT(egl, GetPlatformDisplay);
  SKEWLAB_IMPORT(egl, Initialize);
  SKEWLAB_IMPORT(egl, BindAPI);
  SKEWLAB_IMPORT(egl, CreateContext);
  SKEWLAB_IMPORT(egl, MakeCurrent);
  SKEWLAB_IMPORT(egl, DestroyContext);
};

const Egl& egl() {
  static const Egl loaded;
  return loaded;
}

/// Mesa's surfaceless platform first; then each device, which is how NVIDIA's driver works without a display.
std::vector<std::pair<EGLenum, void*>> egl_platforms() {
  std::vector<std::pair<EGLenum, void*>> platforms{{EGL_PLATFORM_SURFACELESS_MESA, nullptr}};
  const auto query = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(egl().GetProcAddress("eglQueryDevicesEXT"));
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
    if (!SharedLibrary::exists(egl_file)) throw no_gl();
    quieten_mesa();
    for (const auto& platform : egl_platforms()) {
      if (open(egl().GetPlatformDisplay(platform.first, platform.second, nullptr))) return;
    }
    throw no_gl();
  }
  ~EglContext() override {
    // The display stays initialised: terminating it unloads the driver, which is slow and gains nothing.
    egl().MakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    egl().DestroyContext(display_, context_);
  }

 private:
  bool open(EGLDisplay display) {
    if (display == EGL_NO_DISPLAY || egl().Initialize(display, nullptr, nullptr) == EGL_FALSE) return false;
    constexpr std::array<EGLint, 7> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                               3,
                                               EGL_CONTEXT_MINOR_VERSION,
                                               3,
                                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                               EGL_NONE};
    egl().BindAPI(EGL_OPENGL_API);
    display_ = display;
    context_ = egl().CreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    return context_ != EGL_NO_CONTEXT &&
           egl().MakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE;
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
    if (!SharedLibrary::exists(egl_file)) return;
    egl().Initialize(egl().GetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr), nullptr,
                     nullptr);
  });
#else
  return {};
#endif
}

std::unique_ptr<Context> make_headless_context() {
#if defined(__unix__)
  auto context = std::make_unique<EglContext>();
  load_gl(egl().GetProcAddress);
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
