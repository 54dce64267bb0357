#include "report/grid.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace takeback::report {

Grid::Grid(Ledger& ledger, std::string id, Shape shape, std::initializer_list<Column> columns)
    : ledger_(&ledger), columns_(columns), table_{.id = std::move(id), .shape = shape} {
  table_.title = {"report.table." + table_.id.substr(0, table_.id.find(':'))};
  for (const Column& column : columns) {
    table_.columns.emplace_back(column.id);
  }
}

std::size_t Grid::add_row(std::string id, Sentence label, std::optional<Metric> metric) {
  for (const Column& column : columns_) {
    tallies_.push_back(
        ledger_->tally(metric.value_or(column.metric), table_.id + '/' + id + '/' + std::string(column.id)));
  }
  table_.rows.push_back({.id = std::move(id), .label = std::move(label)});
  return table_.rows.size() - 1;
}

std::size_t Grid::add_row(Metric metric) {
  return add_row(std::string(base::name_of(metric)), word("metric", metric), metric);
}

Table Grid::table() const {
  Table table = table_;
  for (std::size_t index = 0; index < tallies_.size(); ++index) {
    table.rows[index / columns_.size()].cells.push_back(tallies_[index].figure());
  }
  return table;
}

Grid versus_grid(Ledger& ledger, std::string id, Shape shape, Metric metric) {
  return {ledger, std::move(id), shape, {{"player", metric}, {"opponents", metric}}};
}

Figure gap_in(const Row& row) { return difference(row.cells.at(0), row.cells.at(1)); }

Table with_change(Table table) {
  table.columns.emplace_back("change");
  for (Row& row : table.rows) {
    row.cells.push_back(difference(row.cells[1], row.cells[0]));
  }
  return table;
}

const Row* highest_row(const Table& table, std::size_t column) {
  const auto found = std::ranges::max_element(table.rows, {}, [&](const Row& row) { return row.cells[column].value; });
  return found != table.rows.end() && found->cells[column].value ? &*found : nullptr;
}

void drop_rows_that_never_happened(Table& table) {
  std::erase_if(table.rows, [](const Row& row) {
    return std::ranges::all_of(row.cells, [](const Figure& cell) { return cell.numerator == 0; });
  });
}

void sort_by_numerator(Table& table) {
  std::ranges::stable_sort(table.rows, std::greater(), [](const Row& row) { return row.cells.front().numerator; });
}

void sort_by_denominator(Table& table) {
  std::ranges::stable_sort(table.rows, std::greater(), [](const Row& row) { return row.cells.front().denominator; });
}

}  // namespace takeback::report
