#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli/console.hpp"

namespace takeback::cli {

enum class Align : std::uint8_t { left, right };

struct Column {
  std::string_view heading_key;
  Align align = Align::left;
};

struct Cell {
  std::string text;
  Ink ink = Ink::plain;
};

using Row = std::vector<Cell>;

/// Each row has a cell for each column. Their text is made printable, and a column without any is left out.
void print_table(const Console& console, const std::vector<Column>& columns, std::vector<Row> rows);

}  // namespace takeback::cli
