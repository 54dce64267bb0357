#pragma once

#include <array>
#include <vector>

#include "report/study.hpp"

// How the points that a game dropped are shared out, and how often each drain had its chance.
namespace takeback::report {

inline constexpr auto all_drains = base::all_values<Drain>();

template <class T>
struct ByDrain {
  T& operator[](Drain drain) { return values[static_cast<std::size_t>(drain)]; }
  const T& operator[](Drain drain) const { return values[static_cast<std::size_t>(drain)]; }

  std::array<T, all_drains.size()> values{};
};

/// An error, or a flag that fell.
struct Lapse {
  Drain drain{};
  Spot spot;
  double points = 0;                ///< Its part of what the game dropped.
  const MoveFacts* move = nullptr;  ///< Null for a flag.
};

/// Only these have both a result and causes.
inline bool counts_for_leaks(const PlayedGame& game) { return game.is_explained() && game.points(); }

/// One side's lapses in such a game, each with a part of 1 minus the result in proportion to its loss. A flag loses the
/// winning chances that the last position had, beyond what the result still gave.
std::vector<Lapse> lapses_in(const Study& study, const PlayedGame& game, Who who = Who::player);

/// What a drain's rate is counted in.
enum class Occasion : std::uint8_t { move, endgame_move, gain, mate, game };
constexpr auto enum_names(Occasion /*tag*/) { return base::names("move", "endgame_move", "gain", "mate", "game"); }

Occasion occasion_for(Drain drain);
Metric rate_metric_for(Drain drain);

/// Tells each drain's tally how often the side had the chance to lapse so, and did.
void observe_lapse_rates(const ByDrain<Tally*>& tallies, const Study& study, const PlayedGame& game, Who who);

}  // namespace takeback::report
