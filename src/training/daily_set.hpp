#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/enum_names.hpp"
#include "training/schedule.hpp"

// What the day's set is made of. It never grows: what is due and does not fit waits, unseen, for another day.
namespace takeback::training {

inline constexpr int default_set_size = 10;
inline constexpr int largest_set_size = 100;
/// A set of this size or more keeps its last place for a new puzzle, however much is due.
inline constexpr int least_size_with_a_new_puzzle = 5;
/// Playing an ending out takes minutes.
inline constexpr int most_endgames_in_a_set = 1;

/// Where the exercise for a place comes from. An `opening` is a line or a trap that has never been drilled.
enum class Source : std::uint8_t { due, mistake, punish, calm, safety, fresh, opening };

constexpr auto enum_names(Source /*tag*/) {
  return base::names("due", "mistake", "punish", "calm", "safety", "fresh", "opening");
}

/// The sources to try for the next place, in order. `today` has those of the places that count so far.
/// `earlier_new` counts every place, on any day, that was not filled with something due.
std::vector<Source> sources_for_next_place(std::span<const Source> today, int size, int earlier_new);

struct Waiting {
  Mastery mastery;
  bool has_relapsed = false;  ///< The error has been made again in a game.
};

/// Of two cards that are due, the one with more comes first: a relapse, then what is most likely to be forgotten.
double urgency_of(const Waiting& card, Day today);

}  // namespace takeback::training
