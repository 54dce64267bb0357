#include "base/message.hpp"

#include <fmt/core.h>

namespace takeback::base {

std::string describe(const Message& message) {
  std::string text = message.key;
  for (const Param& param : message.params) {
    text += std::visit([&](const auto& value) { return fmt::format(" {}={}", param.name, value); }, param.value);
  }
  return text;
}

}  // namespace takeback::base
