#include "repertoire/game_opening.hpp"

#include <algorithm>

#include "openings/book.hpp"
#include "review/verdict.hpp"

namespace takeback::repertoire {
namespace {

std::optional<Appraisal> appraise(const chess::History& history, const facts::GameFacts& facts, std::size_t index) {
  // The scores are the same in every scheme but `lichess`, and this one labels without a look at the board.
  const auto verdict = review::judge(history, facts, index, review::Scheme::wpl, review::Book::ignore);
  if (!verdict) {
    return std::nullopt;
  }
  const auto& lines = facts.positions.at(index).lines;
  const bool names_best = !lines.empty() && !lines.front().moves.empty();
  return Appraisal{.scores = verdict->scores,
                   .best = names_best ? std::optional(lines.front().moves.front()) : std::nullopt};
}

}  // namespace

double Appraisal::loss() const { return review::loss(scores.best, scores.played); }

int Appraisal::centipawn_loss() const { return review::centipawn_loss(scores.best, scores.played); }

chess::RelativeScore Appraisal::score_after() const {
  const auto moves = scores.played.moves_to_mate();
  return moves ? chess::RelativeScore::mating_in(*moves - 1) : scores.played;
}

std::optional<GameOpening> game_opening(const game::Game& game, const facts::GameFacts* facts) {
  if (!openings::is_normal_start(game.start)) {
    return std::nullopt;
  }
  GameOpening opening{.moves = game.moves()};
  opening.moves.resize(std::min(opening.moves.size(), opening_plies));
  const chess::History history(game.start, opening.moves);
  for (std::size_t index = 0; index < history.plies(); ++index) {
    auto& exit = opening.exits[history.position(index).turn()];
    if (openings::is_book(history, index + 1)) {
      opening.book_plies = index + 1;
    } else if (!exit) {
      exit = index;
    }
    if (facts != nullptr) {
      opening.appraisals.push_back(appraise(history, *facts, index));
    }
  }
  return opening;
}

}  // namespace takeback::repertoire
