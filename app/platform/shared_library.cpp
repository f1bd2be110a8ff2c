#include "platform/shared_library.hpp"

#include "base/error.hpp"
#include "platform/system.hpp"

namespace skewlab {

SharedLibrary::SharedLibrary(const char* file, std::string_view purpose) : handle_(load(file)) {
  if (handle_ == nullptr)
    throw Error(std::string(purpose) + " needs the library " + file + ", which cannot be loaded. " +
                std::string(advice().get_library));
}

void* SharedLibrary::find(const char* name) const {
  void* found = address_of(name);
  if (found == nullptr)
    throw Error(std::string("a library lacks the function ") + name + ". Update it, or build skewlab again.");
  return found;
}

}  // namespace skewlab
