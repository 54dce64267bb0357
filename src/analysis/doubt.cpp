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

// The error of a loss grows with the loss itself.
constexpr double spread_floor = 3;
constexpr double spread_scale = 0.24;
constexpr double spread_exponent = 0.83;
// It also grows where the engine was surprised by what followed, and shrinks where the game is decided.
constexpr std::size_t surprise_plies = 2;
constexpr double surprise_exponent = 0.2;
constexpr double openness_exponent = 0.2;
constexpr double least_openness = 0.05;

struct Threshold {
  double loss;
  double weight;
};

// Error or not is what puzzles and every rate rest on.
constexpr std::array thresholds{Threshold{.loss = review::standard::inaccuracy_loss, .weight = 1},
                                Threshold{.loss = review::standard::mistake_loss, .weight = 0.15},
                                Threshold{.loss = review::standard::good_loss, .weight = 0.05}};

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

}  // namespace

double doubt(const GameSearch& search, std::size_t ply, double noise) {
  const double change = fall(search, ply);
  // If the engine's own choice turns out badly, it is even odds that a deeper search finds a better one.
  const double expected = std::max(0.0, search.played_best(ply) ? change / 2 : change);

  double surprises = 1;
  for (std::size_t next = ply + 1; next <= ply + surprise_plies && next < search.history().plies(); ++next) {
    surprises += surprise(search, next);
  }
  const double open = least_openness + std::max(openness(search.before(ply)), openness(search.after(ply)));
  const double spread = noise * spread_scale * std::pow(spread_floor + std::abs(change), spread_exponent) *
                        std::pow(surprises, surprise_exponent) * std::pow(open, openness_exponent);

  // No move loses more than there was to lose.
  const double at_stake = review::win_chances(search.before(ply));
  double total = 0;
  for (const Threshold threshold : thresholds) {
    if (at_stake > threshold.loss / 2) {
      total += threshold.weight * tail(std::abs(expected - threshold.loss) / spread);
    }
  }
  return total;
}

}  // namespace takeback::analysis
