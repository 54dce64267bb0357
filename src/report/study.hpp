#pragma once

#include <span>

#include "report/history.hpp"
#include "report/sentence.hpp"

namespace takeback::report {

/// What every card is given, and the measures that several of them take.
struct Study {
  [[nodiscard]] std::span<const PlayedGame> games() const { return history.games; }
  [[nodiscard]] int count_games(Insight least) const;

  [[nodiscard]] bool is_graded(const MoveFacts& move) const { return review::is_graded(move.label(scheme)); }
  [[nodiscard]] bool is_error(const MoveFacts& move) const { return review::is_error(move.label(scheme)); }
  /// In rates a missed win counts as one.
  [[nodiscard]] bool is_blunder(const MoveFacts& move) const {
    return move.label(scheme) == review::Label::blunder || move.label(scheme) == review::Label::missed_win;
  }
  /// None unless the move is an error.
  [[nodiscard]] std::optional<explain::Cause> cause_of(const MoveFacts& move) const {
    return is_error(move) ? move.cause : std::nullopt;
  }

  void observe_accuracy(Tally& tally, const PlayedGame& game, Who who = Who::player) const;
  void observe_blunders(Tally& tally, const PlayedGame& game, Who who = Who::player) const;

  const PlayerHistory& history;
  review::Scheme scheme;
  Ledger& ledger;
};

/// What a card says when the engine has been through none of the games.
Sentence needs_engine(const Study& study);

/// An unfinished game counts in no score.
void observe_score(Tally& tally, const PlayedGame& game, Who who = Who::player);

/// Of those games that are finished, or a half if none is.
double overall_score(std::span<const PlayedGame> games, std::optional<chess::Color> color = std::nullopt);

}  // namespace takeback::report
