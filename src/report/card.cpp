#include "report/card.hpp"

#include <algorithm>
#include <utility>

namespace takeback::report {

bool Table::has_values() const {
  return std::ranges::any_of(rows, [](const Row& each) {
    return std::ranges::any_of(each.cells, [](const Figure& cell) { return cell.value.has_value(); });
  });
}

const Row* Table::row(std::string_view row_id) const {
  const auto found = std::ranges::find(rows, row_id, &Row::id);
  return found == rows.end() ? nullptr : &*found;
}

Sentence column_heading(std::string_view column) { return {"report.column." + std::string(column)}; }

void Card::add(Table table) {
  std::erase_if(table.rows, [](const Row& row) {
    return std::ranges::all_of(row.cells, [](const Figure& cell) { return cell.denominator == 0; });
  });
  if (table.rows.empty()) {
    return;
  }
  if (!table.missing && !table.has_values()) {
    const Figure& nearest =
        std::ranges::min_element(table.rows, {}, [](const Row& row) { return row.cells.front().missing(); })->cells[0];
    table.missing = needs(nearest.missing(), definition_of(nearest.metric).sample);
  }
  tables.push_back(std::move(table));
}

void Card::add_detail(Table table) {
  table.is_detail = true;
  add(std::move(table));
}

const Table* Card::table(std::string_view id) const {
  const auto found = std::ranges::find(tables, id, &Table::id);
  return found == tables.end() ? nullptr : &*found;
}

}  // namespace takeback::report
