#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "facts/facts.hpp"
#include "game/game.hpp"
#include "review/phase.hpp"
#include "review/verdict.hpp"

// Turns a game and its engine facts into a review. It is pure and quick, so changing the scheme costs no engine time.
namespace takeback::review {

/// Goes up with every change to what a review says, so that stored results are derived again.
inline constexpr int version = 1;

struct ReviewedMove {
  [[nodiscard]] std::optional<chess::Move> best() const {
    return best_line.empty() ? std::nullopt : std::optional(best_line.front());
  }

  bool operator==(const ReviewedMove&) const = default;

  chess::Color mover = chess::Color::white;
  Phase phase = Phase::opening;
  std::optional<chess::Score> score;  ///< After the move.
  std::optional<Verdict> verdict;
  std::vector<chess::Move> best_line;   ///< From the position before the move.
  std::vector<chess::Move> reply_line;  ///< From the position after it.
};

struct SideSummary {
  bool operator==(const SideSummary&) const = default;

  std::optional<double> accuracy;  ///< None without a graded move.
  int graded_moves = 0;
  int errors = 0;
};

struct Review {
  bool operator==(const Review&) const = default;

  Scheme scheme = Scheme::standard;
  std::optional<chess::Score> start_score;
  std::vector<ReviewedMove> moves;  ///< One for each ply.
  chess::ByColor<SideSummary> sides;
};

/// The facts must be this game's. They may have gaps; without any, the review has only movers and phases.
Review review_game(const game::Game& game, const std::optional<facts::GameFacts>& facts, Scheme scheme);
Review review_game(const chess::History& history, const facts::GameFacts& facts, Scheme scheme);

/// Move `index` on its own merits, without the book.
ReviewedMove review_move(const chess::History& history, const facts::GameFacts& facts, std::size_t index,
                         Scheme scheme);

}  // namespace takeback::review
