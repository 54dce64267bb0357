#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace takeback::fuzz {

/// Ends the run, and so keeps the input, if a law is broken.
inline void require(bool holds, const char* law) {
  if (!holds) {
    throw std::logic_error(law);
  }
}

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

}  // namespace takeback::fuzz
