#include "analysis/doubt.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "review/thresholds.hpp"
#include "review/win_chances.hpp"

// The form and the numbers were fitted by maximum likelihood to the differences between depth 12 and Lichess's own
// evaluations, on the tuning games of bench/profiles.
namespace takeback::analysis {
namespace {

using review::standard::good_loss;
using review::standard::inaccuracy_loss;
using review::standard::mistake_loss;

// The error of a loss grows with the loss itself, and is smaller for the engine's own choice.
constexpr double spread_scale = 0.65;
constexpr double spread_floor = 3;
constexpr double spread_exponent = 0.59;
constexpr double own_choice_factor = 0.62;
// It grows where the engine was surprised by the move before, or by what followed.
constexpr double earlier_surprise_exponent = 0.28;
constexpr double later_surprise_exponent = 0.11;
constexpr std::size_t later_surprise_plies = 2;
// It shrinks where the game is decided, and in the first moves.
constexpr double openness_exponent = 0.28;
constexpr double least_openness = 0.05;
constexpr double opening_exponent = 0.24;
constexpr double opening_plies = 24;

// To blame a move wrongly, or to pass an error as good, is worse than to pass it as an inaccuracy.
constexpr double grave_misjudgement_weight = 2.5;

struct Threshold {
  double loss;
  double weight;
};

// Error or not is what puzzles and every rate rest on.
constexpr std::array thresholds{Threshold{.loss = inaccuracy_loss, .weight = 1},
                                Threshold{.loss = mistake_loss, .weight = 0.15},
                                Threshold{.loss = good_loss, .weight = 0.05}};

double fall(const GameSearch& search, std::size_t ply) {
  return review::win_chances(search.before(ply)) - review::win_chances(search.after(ply));
}

// A change of score that no mistake explains: one of the two searches has missed something.
double surprise(const GameSearch& search, std::size_t ply) {
  return search.played_best(ply) ? std::abs(fall(search, ply)) : std::max(0.0, -fall(search, ply));
}

// 1 in a level position, and near 0 in a decided one, where a pawn more or less hardly moves the chances.
double openness(chess::RelativeScore score) {
  const double share = review::win_chances(score) / 100;
  return 4 * share * (1 - share);
}

// The upper tail of Student's t with two degrees of freedom: an overlooked tactic is far likelier than a bell says.
double tail(double distance) { return (1 - (distance / std::hypot(1.0, distance))) / 2; }

// The scale of the difference between the survey's loss and a deep search's, in points.
double spread_of(const GameSearch& search, std::size_t ply) {
  const double earlier = ply > 0 ? surprise(search, ply - 1) : 0;
  double later = 0;
  for (std::size_t next = ply + 1; next <= ply + later_surprise_plies && next < search.history().plies(); ++next) {
    later += surprise(search, next);
  }
  const double open = least_openness + std::max(openness(search.before(ply)), openness(search.after(ply)));
  const bool is_from_start = search.history().start() == chess::Position();
  const double progress = is_from_start ? std::min(1.0, static_cast<double>(ply + 2) / opening_plies) : 1;

  return spread_scale * std::pow(spread_floor + std::abs(fall(search, ply)), spread_exponent) *
         (search.played_best(ply) ? own_choice_factor : 1) * std::pow(1 + earlier, earlier_surprise_exponent) *
         std::pow(1 + later, later_surprise_exponent) * std::pow(open, openness_exponent) *
         std::pow(progress, opening_exponent);
}

}  // namespace

double doubt(const GameSearch& search, std::size_t ply, double noise) {
  // If the engine's own choice turns out badly, it is even odds that a deeper search finds a better one.
  const double expected = std::max(0.0, fall(search, ply)) / (search.played_best(ply) ? 2 : 1);
  const double spread = noise * spread_of(search, ply);

  // No move loses more than there was to lose.
  const double at_stake = review::win_chances(search.before(ply));
  const bool is_inaccuracy = search.loss(ply) > good_loss && search.loss(ply) <= inaccuracy_loss;
  double total = 0;
  for (const Threshold threshold : thresholds) {
    if (at_stake > threshold.loss / 2) {
      const bool is_grave = threshold.loss == inaccuracy_loss && !is_inaccuracy;
      total += (is_grave ? grave_misjudgement_weight : threshold.weight) *
               tail(std::abs(expected - threshold.loss) / spread);
    }
  }
  return total;
}

}  // namespace takeback::analysis
