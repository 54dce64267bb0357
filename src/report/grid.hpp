#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "report/card.hpp"

namespace takeback::report {

/// A table that is being counted. Rows and columns are numbered as they were added, by a number or an enum.
class Grid {
public:
  struct Column {
    std::string_view id;
    Metric metric{};
  };

  /// The id also names the title.
  Grid(Ledger& ledger, std::string id, Shape shape, std::initializer_list<Column> columns);

  /// The metric, if given, is that of all the row's cells.
  std::size_t add_row(std::string id, Sentence label, std::optional<Metric> metric = std::nullopt);
  /// A row for one metric, under its own name.
  std::size_t add_row(Metric metric);

  /// A row for each value, labelled from that group of the catalogue.
  template <base::NamedEnum Enum>
  void add_rows(std::string_view group) {
    for (const Enum value : base::all_values<Enum>()) {
      add_row(std::string(base::name_of(value)), word(group, value));
    }
  }

  /// It stays valid until the next row is added.
  Tally& at(auto row, auto column) {
    return tallies_[(static_cast<std::size_t>(row) * columns_.size()) + static_cast<std::size_t>(column)];
  }

  Row& row(auto index) { return table_.rows[static_cast<std::size_t>(index)]; }

  [[nodiscard]] Table table() const;

private:
  Ledger* ledger_;
  std::vector<Column> columns_;
  std::vector<Tally> tallies_;
  Table table_;
};

/// The player's beside the opponents', in the order of `Who`.
Grid versus_grid(Ledger& ledger, std::string id, Shape shape, Metric metric = {});

/// A row's first cell less its second.
Figure gap_in(const Row& row);

/// Adds a column for the second less the first.
Table with_change(Table table);

/// The row with the greatest value in a column, and the first of several. Null if none has a value.
const Row* highest_row(const Table& table, std::size_t column = 0);

void drop_rows_that_never_happened(Table& table);

/// The greatest first.
void sort_by_numerator(Table& table);
void sort_by_denominator(Table& table);

}  // namespace takeback::report
