#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "facts/facts.hpp"

// Engine facts written out in a test, for what is derived from them.
namespace takeback::test {

constexpr chess::RelativeScore cp(int centipawns) { return chess::RelativeScore::from_centipawns(centipawns); }
constexpr chess::RelativeScore mate(int moves) { return chess::RelativeScore::mating_in(moves); }
constexpr chess::RelativeScore mated(int moves) { return chess::RelativeScore::mated_in(moves); }

inline constexpr std::string_view normal_start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// What is known of one position: nothing, or its score and lines in SAN.
struct Known {
  std::optional<chess::RelativeScore> score;
  std::string_view line{};
  std::optional<chess::RelativeScore> second_score{};
  std::string_view second_line{};
};

struct AnalysedGame {
  /// The index of the last move.
  [[nodiscard]] std::size_t last() const { return history.plies() - 1; }
  [[nodiscard]] chess::Color last_mover() const { return history.position(last()).turn(); }

  chess::History history;
  facts::GameFacts facts;
};

/// A game with confirmed searches of its last positions. All scores are those of the side that moves last.
AnalysedGame analysed(std::string_view fen, std::string_view moves, std::initializer_list<Known> last_positions);

/// That game, and the same with the colours reversed.
std::array<AnalysedGame, 2> in_both_colours(std::string_view fen, std::string_view moves,
                                            std::initializer_list<Known> last_positions);

/// The text with the rank of each square counted from the other side.
std::string with_ranks_reversed(std::string_view text);

}  // namespace takeback::test
