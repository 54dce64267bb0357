#include "cli/table.hpp"

#include <algorithm>
#include <ostream>

#include <unicode/uchar.h>

#include "base/utf8.hpp"

namespace takeback::cli {
namespace {

/// In the columns of a terminal, where an accent takes none and a Chinese character two.
std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  while (const auto character = base::first_code_point(text)) {
    const auto code = static_cast<UChar32>(character->value);
    const auto kind = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
    if (u_charType(code) != U_NON_SPACING_MARK) {
      width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
    }
    text.remove_prefix(character->bytes);
  }
  return width;
}

void print_row(const Console& console, const std::vector<Column>& columns, const std::vector<std::size_t>& widths,
               const Row& row) {
  std::string line;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    if (widths[index] > 0) {
      const Cell& cell = row.at(index);
      const std::string padding(widths[index] - width_of(cell.text), ' ');
      const std::string text = cell.text.empty() ? "" : console.paint(cell.text, cell.ink);
      line += (columns[index].align == Align::right ? padding + text : text + padding) + "  ";
    }
  }
  line.erase(line.find_last_not_of(' ') + 1);
  console.out() << line << '\n';
}

}  // namespace

void print_table(const Console& console, const std::vector<Column>& columns, std::vector<Row> rows) {
  Row headings;
  std::vector<std::size_t> widths;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    std::size_t width = 0;
    for (Row& row : rows) {
      std::string& text = row.at(index).text;
      text = printable(text);
      width = std::max(width, width_of(text));
    }
    headings.push_back({console.text({std::string(columns[index].heading_key)}), Ink::bold});
    widths.push_back(width == 0 ? 0 : std::max(width, width_of(headings.back().text)));
  }
  print_row(console, columns, widths, headings);
  for (const Row& row : rows) {
    print_row(console, columns, widths, row);
  }
}

}  // namespace takeback::cli
