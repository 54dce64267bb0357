#include "report/course.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <utility>

#include "report/thresholds.hpp"

namespace takeback::report {
namespace {

bool is_ahead(const Reading& reading) { return reading.centipawns >= ahead_centipawns; }
bool is_behind(const Reading& reading) { return reading.centipawns <= -ahead_centipawns; }

/// A lead that was not won is shown by the move that gave it up, or by the game's end if it lasted.
void observe_lead(Tally& tally, const PlayedGame& game, Who who) {
  const std::vector<Reading>& course = game.side(who).course;
  const bool won = game.points(who) == 1.0;
  const auto last_ahead = std::ranges::find_if(course | std::views::reverse, is_ahead);
  tally.observe(game.at(won || last_ahead == course.rbegin() ? 0 : std::prev(last_ahead)->ply), won);
}

}  // namespace

std::optional<int> slip_ply(const SideDigest& side) {
  std::optional<int> slip;
  bool was_ahead = false;
  bool is_under = false;
  for (const Reading& reading : side.course) {
    const bool was_under = std::exchange(is_under, reading.centipawns < slipped_centipawns);
    if (is_ahead(reading)) {
      was_ahead = true;
      slip.reset();
    } else if (was_ahead && is_under && !was_under) {
      slip = reading.ply;
    }
  }
  return slip;
}

void observe_conversion(Tally& tally, const PlayedGame& game, Who who) {
  if (game.points() && std::ranges::any_of(game.side(who).course, is_ahead)) {
    observe_lead(tally, game, who);
  }
}

void observe_firm_conversion(Tally& tally, const PlayedGame& game, Who who) {
  const auto are_far_ahead = [](const Reading& first, const Reading& second) {
    return second.ply == first.ply + 2 && std::min(first.centipawns, second.centipawns) >= far_ahead_centipawns;
  };
  const std::vector<Reading>& course = game.side(who).course;
  if (game.points() && std::ranges::adjacent_find(course, are_far_ahead) != course.end()) {
    observe_lead(tally, game, who);
  }
}

void observe_resilience(Tally& tally, const PlayedGame& game, Who who) {
  if (game.points() && std::ranges::any_of(game.side(who).course, is_behind)) {
    tally.observe(game.at(), game.points(who) > 0.0);
  }
}

void observe_slip(Tally& tally, const PlayedGame& game, Who who) {
  if (game.points() && std::ranges::any_of(game.side(who).course, is_ahead)) {
    const auto slip = slip_ply(game.side(who));
    tally.observe(game.at(slip.value_or(0)), slip.has_value());
  }
}

void observe_given_back(Tally& tally, const PlayedGame& game, Who who) {
  const std::vector<MoveFacts>& moves = game.side(who).moves;
  for (std::size_t index = 1; index < moves.size(); ++index) {
    const MoveFacts& move = moves[index];
    const MoveFacts& previous = moves[index - 1];
    if (move.ply == previous.ply + 2 && previous.played < ahead_centipawns && move.best >= far_ahead_centipawns) {
      tally.observe(game.at(move.ply), move.played < ahead_centipawns);
    }
  }
}

}  // namespace takeback::report
