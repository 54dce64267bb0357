#include "tactics/difficulty.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "tactics/traits.hpp"

namespace takeback::tactics {

namespace {

/// What one unit of a trait adds to a puzzle's rating.
struct Weight {
  Trait trait;
  double rating;
};

// A least-squares fit to the ratings of Lichess's puzzles, as bench/motifs/fit.py prints it.
constexpr double base_rating = 1163;
constexpr std::array<Weight, base::all_values<Trait>().size()> weights{{
    {.trait = Trait::length, .rating = 214},
    {.trait = Trait::mate, .rating = -346},
    {.trait = Trait::material_won, .rating = -22},
    {.trait = Trait::first_checks, .rating = -113},
    {.trait = Trait::first_is_quiet, .rating = 161},
    {.trait = Trait::first_recaptures, .rating = -28},
    {.trait = Trait::first_is_offer, .rating = 59},
    {.trait = Trait::first_retreats, .rating = 87},
    {.trait = Trait::later_quiet_moves, .rating = 122},
    {.trait = Trait::later_offers, .rating = 96},
    {.trait = Trait::last_captures, .rating = -106},
    {.trait = Trait::few_moves, .rating = -60},
    {.trait = Trait::other_tries, .rating = 190},
    {.trait = Trait::later_tries, .rating = 63},
    {.trait = Trait::tempting_capture, .rating = 28},
    {.trait = Trait::defences, .rating = 15},
    {.trait = Trait::men_used, .rating = 49},
    {.trait = Trait::sacrifice, .rating = 86},
    {.trait = Trait::fork_or_skewer, .rating = -152},
    {.trait = Trait::pin, .rating = 52},
    {.trait = Trait::back_rank_mate, .rating = -186},
    {.trait = Trait::promotion, .rating = -212},
}};

/// The ratings at which difficulty is 0 and 100.
constexpr double easiest_rating = 500;
constexpr double hardest_rating = 2500;

}  // namespace

int rating_of(int difficulty) {
  return static_cast<int>(std::lround(std::lerp(easiest_rating, hardest_rating, difficulty / 100.0)));
}

int difficulty_of(const Line& solution) {
  const Traits traits = traits_of(solution);
  double rating = base_rating;
  for (const Weight& weight : weights) {
    rating += weight.rating * traits[weight.trait];
  }
  const double share = (rating - easiest_rating) / (hardest_rating - easiest_rating);
  return static_cast<int>(std::lround(100 * std::clamp(share, 0.0, 1.0)));
}

}  // namespace takeback::tactics
