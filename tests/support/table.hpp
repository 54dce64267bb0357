#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "support/paths.hpp"

namespace takeback::test {

using TableRow = std::map<std::string, std::string>;

/// The rows of a tab-separated file, with each cell under the name of its column.
inline std::vector<TableRow> read_table(const std::filesystem::path& path) {
  const std::string text = read_file(path);
  const auto lines = base::split(text, '\n');
  const auto names = base::split(base::trim(lines.front()), '\t');
  std::vector<TableRow> rows;
  for (std::size_t line = 1; line < lines.size() && !lines[line].empty(); ++line) {
    const auto cells = base::split(lines[line], '\t');
    rows.emplace_back();
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      rows.back()[std::string(names.at(cell))] = cells[cell];
    }
  }
  return rows;
}

}  // namespace takeback::test
