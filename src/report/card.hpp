#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "chess/color.hpp"
#include "endgames/family.hpp"
#include "explain/cause.hpp"
#include "game/time_class.hpp"
#include "report/sentence.hpp"
#include "report/tally.hpp"
#include "review/phase.hpp"

// A section of the report, in a form that the page, the HTML file and the terminal can all draw.
namespace takeback::report {

/// What to practise against a weakness. One field is set, but an opening has its colour too.
struct Drill {
  bool operator==(const Drill&) const = default;

  std::optional<explain::Cause> cause;
  std::optional<tactics::Motif> motif;
  std::optional<review::Phase> phase;
  std::optional<game::TimeClass> time_class;
  std::optional<endgames::Family> endgame;
  std::optional<std::string> opening;
  std::optional<chess::Color> color;
  std::optional<std::string> trap;
  std::optional<Spot> line;  ///< The opening line that leads to this move.
  bool unpunished = false;   ///< The errors that opponents got away with.
};

struct Row {
  bool operator==(const Row&) const = default;

  std::string id;
  Sentence label;
  std::vector<Figure> cells;  ///< One for each column.
  std::optional<Sentence> note;
  std::vector<Spot> examples;
  std::optional<Drill> drill;
};

enum class Shape : std::uint8_t {
  tiles,  ///< A few figures, each by itself. A second column holds the opponents'.
  bars,   ///< The first column is drawn, and the opponents' beside it if they come second.
  plain,
  line,  ///< One column over time, the earliest row first. A row's id is its last day.
};
constexpr auto enum_names(Shape /*tag*/) { return base::names("tiles", "bars", "plain", "line"); }

struct Table {
  [[nodiscard]] bool has_values() const;
  /// Null if there is no such row.
  [[nodiscard]] const Row* row(std::string_view row_id) const;

  bool operator==(const Table&) const = default;

  std::string id;
  Sentence title;
  Shape shape = Shape::plain;
  bool is_detail = false;  ///< It is not what the summary rests on.
  std::vector<std::string> columns;
  std::vector<Row> rows;
  std::optional<Sentence> missing;  ///< Then there is nothing to draw.
};

Sentence column_heading(std::string_view column);

enum class Topic : std::uint8_t {
  leaks,
  comparison,
  progress,
  results,
  patterns,
  tactics,
  phases,
  conversion,
  clock,
  openings,
  endgames,
  categories,
  trends,
};
constexpr auto enum_names(Topic /*tag*/) {
  return base::names("leaks", "comparison", "progress", "results", "patterns", "tactics", "phases", "conversion",
                     "clock", "openings", "endgames", "categories", "trends");
}

struct Card {
  /// Rows without a sample are left out, and then a table without rows. One without a value says what it needs.
  void add(Table table);
  void add_detail(Table table);
  /// Null if there is no such table.
  [[nodiscard]] const Table* table(std::string_view id) const;

  bool operator==(const Card&) const = default;

  Topic topic{};
  std::vector<Sentence> summary;
  std::optional<Sentence> missing;
  std::vector<Table> tables;
  std::vector<Spot> examples;
  std::optional<Drill> drill;
};

}  // namespace takeback::report
