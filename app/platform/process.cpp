#include "platform/process.hpp"

#include "base/text.hpp"

namespace skewlab {

bool Process::write(std::string_view bytes) {
  return std::fwrite(bytes.data(), 1, bytes.size(), pipe_) == bytes.size();
}
bool Process::read(std::span<char> bytes) {
  return std::fread(bytes.data(), 1, bytes.size(), pipe_) == bytes.size();
}

std::string Process::complaints() const {
  std::string words(400, '\0');
  std::rewind(errors_);
  words.resize(std::fread(words.data(), 1, words.size(), errors_));
  return std::string(trim(words));
}

}  // namespace skewlab
