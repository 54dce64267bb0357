#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <unordered_map>

#include "chess/hash.hpp"
#include "openings/opening.hpp"

namespace takeback::openings {

/// Every position along a set of opening lines, named or not.
class Table {
public:
  /// Reads the format of data/openings.tsv. The text must outlive the table. Throws std::invalid_argument on a bad row.
  explicit Table(std::string_view text);

  [[nodiscard]] bool contains(const chess::Position& position) const;
  [[nodiscard]] std::optional<Opening> name_of(const chess::Position& position) const;

  /// The plies of the longest line.
  [[nodiscard]] std::size_t depth() const { return depth_; }

private:
  std::unordered_map<chess::PositionKey, std::optional<Opening>> positions_;
  std::size_t depth_ = 0;
};

}  // namespace takeback::openings
