#include "platform/system.hpp"

#include <random>

namespace skewlab {

std::string unique_token() {
  std::random_device device;
  return std::to_string(std::uint64_t{device()} << 32 | device());
}

Path config_folder() {
  const std::optional<std::string> chosen = environment("XDG_CONFIG_HOME");
  return (chosen ? to_path(*chosen) : usual_config_folder()) / "skewlab";
}

}  // namespace skewlab
