#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <tl/expected.hpp>

#include "base/message.hpp"
#include "tactics/line.hpp"

namespace takeback::tactics {

struct PuzzleRow {
  std::string id;
  Line solution;  ///< The first of the row's moves is the opponent's, and becomes the lead-in.
};

/// Where the columns stand in a file of Lichess's puzzles. Without a header, they are its first three.
class PuzzleColumns {
public:
  /// Nothing unless the row names PuzzleId, FEN and Moves.
  static std::optional<PuzzleColumns> from_header(std::string_view row);

  /// The puzzle, or why the row is none.
  [[nodiscard]] tl::expected<PuzzleRow, base::Message> read(std::string_view row) const;

private:
  std::size_t id_ = 0;
  std::size_t fen_ = 1;
  std::size_t moves_ = 2;
};

}  // namespace takeback::tactics
