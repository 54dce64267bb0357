#pragma once

#include <cstdint>

#include "game/game.hpp"

// When two records are one game, and what that game then keeps of each.
namespace takeback::library {

/// Opening traps and quick draws are played move for move by many. Few games of twenty moves are.
inline constexpr std::size_t plies_of_a_unique_game = 40;

/// Hashes that find the records worth comparing. They are stored, so they must never change.
struct Fingerprint {
  std::int64_t moves;   ///< Of the start and the moves.
  std::int64_t header;  ///< Of the names, date and round.
};

Fingerprint fingerprint(const game::Game& game);

/// For two records with the same moves. Site ids decide where both have one. Otherwise nothing may contradict, and
/// a short game, which others may well have played too, needs names that agree.
bool is_same_game(const game::Header& left, const game::Header& right, std::size_t plies);

/// For two records with the same moves: whether they are of a short game, which the same players may play twice in a
/// day, and their time controls or clocks tell them apart.
bool are_timed_differently(const game::Game& left, const game::Game& right);

/// For two records with the same site id: whether the moves are the same, or one was saved before the game ended.
/// The id alone is not enough, since Chess.com gives its coach games the links of unrelated ones.
bool is_same_or_unfinished(const game::Game& left, const game::Game& right);

/// The stored record with what the new record of the same game knows better: more moves, clocks, evaluations,
/// comments and tags.
game::Game enrich(game::Game stored, const game::Game& incoming);

}  // namespace takeback::library
