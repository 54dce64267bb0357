#include "repertoire/habit.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <utility>

#include "chess/hash.hpp"
#include "openings/book.hpp"
#include "review/thresholds.hpp"

namespace takeback::repertoire {
namespace {

/// Calls `see` with each of the player's early moves, and the position before it.
void for_each_own_move(PlayedOpenings games, const auto& see) {
  for (std::size_t game = 0; game < games.size(); ++game) {
    const std::vector<chess::Move>& moves = games[game].opening.moves;
    chess::Position position;
    for (std::size_t index = 0; index < std::min(moves.size(), habit_plies); ++index) {
      if (position.turn() == games[game].color) {
        see(Visit{.game = game, .index = index}, position, moves[index]);
      }
      position.play(moves[index]);
    }
  }
}

}  // namespace

bool Habit::is_error_by(const Appraisal& analysis) const {
  const double loss = analysis.loss();
  return loss > review::standard::book_loss ||
         (loss > review::standard::good_loss && !openings::is_book(position.after(move)));
}

Habit habit_of(PlayedOpenings games, const chess::Position& position, std::vector<Visit> visits) {
  const Visit newest = visits.front();
  Habit habit{.position = position,
              .move = games[newest.game].opening.moves.at(newest.index),
              .visits = std::move(visits),
              .example = newest};
  std::vector<std::pair<double, Visit>> losses;
  for (const Visit visit : habit.visits) {
    habit.results.add(games[visit.game]);
    if (const auto appraisal = games[visit.game].opening.appraisal(visit.index)) {
      losses.emplace_back(appraisal->loss(), visit);
    }
  }
  if (!losses.empty()) {
    const auto median = losses.begin() + ((std::ssize(losses) - 1) / 2);
    std::ranges::nth_element(losses, median, {},
                             [](const auto& entry) { return std::pair(entry.first, entry.second.game); });
    habit.example = median->second;
    habit.appraisal = games[habit.example.game].opening.appraisal(habit.example.index);
  }
  return habit;
}

std::vector<Habit> repeated_errors(PlayedOpenings games) {
  struct Suspect {
    chess::Position position;
    std::vector<Visit> visits;
  };
  // Few moves have ever been found wanting, so only those are counted.
  std::map<std::pair<chess::PositionKey, std::uint16_t>, Suspect> suspects;
  for_each_own_move(games, [&](Visit visit, const chess::Position& position, chess::Move move) {
    const auto appraisal = games[visit.game].opening.appraisal(visit.index);
    if (appraisal && appraisal->loss() > review::standard::good_loss) {
      suspects.try_emplace({key_of(position), move.packed()}, Suspect{.position = position});
    }
  });
  for_each_own_move(games, [&](Visit visit, const chess::Position& position, chess::Move move) {
    if (const auto found = suspects.find({key_of(position), move.packed()}); found != suspects.end()) {
      std::vector<Visit>& visits = found->second.visits;
      if (visits.empty() || visits.back().game != visit.game) {
        visits.push_back(visit);
      }
    }
  });

  std::vector<Habit> errors;
  for (auto& [key, suspect] : suspects) {
    if (Habit habit = habit_of(games, suspect.position, std::move(suspect.visits)); habit.is_repeated_error()) {
      errors.push_back(std::move(habit));
    }
  }
  std::ranges::stable_sort(errors, std::greater(), &Habit::cost);
  return errors;
}

}  // namespace takeback::repertoire
