#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "chess/history.hpp"
#include "tactics/motif.hpp"
#include "tactics/puzzle_csv.hpp"

// Lichess's file has millions of puzzles, and a person solves thousands. What is kept is enough good ones for every
// motif at every level.
namespace takeback::training {

inline constexpr int rating_band = 100;
inline constexpr int puzzles_per_motif_and_band = 200;
/// From -100 to 100, by the votes of those who have solved it.
inline constexpr int least_popularity = 70;
inline constexpr int most_rating_deviation = 110;

struct PublicPuzzle {
  std::string id;
  chess::History lead_up;  ///< One move of the opponent's.
  int rating = 0;
  std::vector<tactics::Motif> motifs{};  ///< Those that it is kept for.
};

/// Whether the text could be an id of Lichess's.
bool is_public_id(std::string_view text);

/// Sifts the rows of a file as they come. Only a row that may be kept has its moves read.
class PuzzleSieve {
public:
  /// The puzzle, if it is to be kept. A header changes how the rows after it are read.
  std::optional<PublicPuzzle> sift(std::string_view row);

  /// How many rows so far had the form of a rated puzzle.
  [[nodiscard]] int puzzles_seen() const { return puzzles_seen_; }

private:
  /// In Lichess's order, which the file's first years had no header to state.
  struct Columns {
    std::size_t rating = 3;
    std::size_t deviation = 4;
    std::size_t popularity = 5;
    std::size_t themes = 7;
  };

  void read_header(std::string_view row);
  [[nodiscard]] std::vector<tactics::Motif> motifs_with_room(std::string_view themes, int band);

  tactics::PuzzleColumns line_columns_;
  Columns columns_;
  std::map<std::pair<tactics::Motif, int>, int> kept_;
  int puzzles_seen_ = 0;
};

}  // namespace takeback::training
