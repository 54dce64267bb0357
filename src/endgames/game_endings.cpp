#include "endgames/game_endings.hpp"

#include <algorithm>
#include <optional>

#include "review/verdict.hpp"

namespace takeback::endgames {
namespace {

struct PlayersGame {
  [[nodiscard]] std::optional<chess::RelativeScore> score(std::size_t index) const {
    const auto known = review::score_at(history, facts, index, review::Scheme::standard);
    return known ? std::optional(known->for_side(player)) : std::nullopt;
  }

  const chess::History& history;
  const facts::GameFacts& facts;
  chess::Color player;
};

/// The player's last move from `first` to `end` that had the goal before it, and left a grip of `left` on it.
std::optional<Spoiler> last_drop(const PlayersGame& game, std::size_t first, std::size_t end, Goal goal, Grip left) {
  std::optional<Spoiler> last;
  for (std::size_t index = first; index < end; index += 2) {
    const auto before = game.score(index);
    const auto after = game.score(index + 1);
    if (before && after && !game.history.ending(index) && grip_on(goal, *before) == Grip::firm &&
        grip_on(goal, *after) == left && review::loss(*before, *after) >= least_slip) {
      last = {.player = game.player,
              .family = family_of(game.history.position(index).board()),
              .index = index,
              .goal = grip_on(Goal::win, *before) == Grip::firm ? Goal::win : Goal::draw};
    }
  }
  return last;
}

/// A clear drop goes before a slip, and one in the ending itself before one in what it turned into.
std::optional<Spoiler> spoiler_of(const PlayersGame& game, const Entry& entry, std::size_t end, bool was_lost) {
  std::vector<Goal> goals;
  if (entry.standing() == Standing::winning) {
    goals.push_back(Goal::win);
  }
  if (was_lost) {
    goals.push_back(Goal::draw);
  }
  for (const Goal goal : goals) {
    for (const Grip left : {Grip::gone, Grip::doubtful}) {
      for (const std::size_t until : {end, game.history.plies()}) {
        if (const auto spoiler = last_drop(game, entry.index, until, goal, left)) {
          return spoiler;
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace

GameEndings endings_of(const chess::History& history, const facts::GameFacts& facts, game::Result result) {
  const auto start = endgame_start(history);
  if (!start || result == game::Result::unknown) {
    return {};
  }
  GameEndings endings;
  const std::vector<Stretch> stretches = families_reached(history);
  for (const chess::Color player : chess::colors) {
    const auto examine = [&](std::size_t first, std::size_t end) {
      const auto entry = entry_of(history, facts, first, player);
      if (entry && is_held(entry->standing(), result, player) == false) {
        const auto spoiler = spoiler_of({history, facts, player}, *entry, end, result != game::Result::draw);
        if (spoiler && std::ranges::count(endings.spoilers, *spoiler) == 0) {
          endings.spoilers.push_back(*spoiler);
        }
      }
      return entry;
    };
    // The endgame as a whole, too: it may have been spoiled before any family had lasted.
    examine(*start, history.plies());
    for (const auto& [family, first, end] : stretches) {
      if (const auto entry = examine(first, end); entry && entry->standing() != Standing::worse) {
        endings.trials.push_back(
            {player, family, entry->index, entry->standing(), is_held(entry->standing(), result, player).value()});
      }
    }
  }
  return endings;
}

}  // namespace takeback::endgames
