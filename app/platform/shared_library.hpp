#pragma once

#include <string_view>

namespace skewlab {

/// A library that is loaded when it is first used, so that a figure which does not need it does not wait for
/// it. It stays loaded.
class SharedLibrary {
 public:
  /// If it is not there, the Error says that `purpose` needs it.
  SharedLibrary(const char* file, std::string_view purpose);

  [[nodiscard]] static bool exists(const char* file) { return load(file) != nullptr; }

  template <typename Function>
  [[nodiscard]] Function function(const char* name) const {
    return reinterpret_cast<Function>(find(name));
  }

 private:
  [[nodiscard]] void* find(const char* name) const;
  // Each system defines these two, which return null if there is no such thing.
  [[nodiscard]] static void* load(const char* file);
  [[nodiscard]] void* address_of(const char* name) const;

  void* handle_;
};

/// A member that holds the function PREFIX NAME of a member `library`. WebAssembly has it linked in.
// NOLINTBEGIN(bugprone-macro-parentheses): it declares a name.
#ifdef __EMSCRIPTEN__
#define SKEWLAB_IMPORT(prefix, name) static constexpr decltype(&prefix##name) name = &prefix##name
#else
#define SKEWLAB_IMPORT(prefix, name) \
  decltype(&prefix##name) name = library.function<decltype(&prefix##name)>(#prefix #name)
#endif
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace skewlab
