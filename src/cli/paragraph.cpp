#include "cli/paragraph.hpp"

#include <algorithm>
#include <ostream>
#include <utility>

#include "base/strings.hpp"

namespace takeback::cli {
namespace {

constexpr std::ptrdiff_t paragraph_width = 96;

std::ptrdiff_t characters_in(std::string_view text) {
  const auto starts_one = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U; };
  return std::ranges::count_if(text, starts_one);
}

}  // namespace

void print_paragraph(const Console& console, std::string_view text, Ink ink, std::string_view indent) {
  const std::string safe = printable(text);
  std::string line;
  const auto end_line = [&] { console.out() << indent << console.paint(std::exchange(line, ""), ink) << '\n'; };
  for (const std::string_view each : base::words(safe)) {
    if (!line.empty() && characters_in(line) + characters_in(each) >= paragraph_width) {
      end_line();
    }
    line.append(line.empty() ? "" : " ").append(each);
  }
  if (!line.empty()) {
    end_line();
  }
}

}  // namespace takeback::cli
