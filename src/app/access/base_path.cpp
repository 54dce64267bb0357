#include "app/access/base_path.hpp"

#include <algorithm>

#include "base/strings.hpp"

namespace takeback::app {

std::optional<std::string> parse_base_path(std::string_view text) {
  const auto is_plain = [](char c) {
    return base::is_lower(base::to_lower(c)) || base::is_digit(c) || c == '-' || c == '_' || c == '.' || c == '~';
  };
  std::string path;
  for (const std::string_view segment : base::split(text, '/')) {
    if (!std::ranges::all_of(segment, is_plain) || segment.starts_with('.')) {
      return std::nullopt;
    }
    path.append(segment.empty() ? "" : "/").append(segment);
  }
  return path;
}

}  // namespace takeback::app
