#include "review/accuracy.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "review/thresholds.hpp"
#include "review/win_chances.hpp"

namespace takeback::review {
namespace {

using chess::Color;

// A move's weight is the standard deviation of the winning chances in a window of positions that ends with it.
constexpr std::size_t plies_per_window_step = 10;
constexpr std::size_t narrowest_window = 2;
constexpr std::size_t widest_window = 8;
constexpr double least_weight = 0.5;
constexpr double greatest_weight = 12;

double on_curve(const AccuracyCurve& curve, double lost) {
  return std::clamp((curve.scale * std::exp(-curve.decay * lost)) - curve.offset, 0.0, 100.0);
}

double lichess_chances(chess::RelativeScore score) {
  return win_chances_at(score.clamped_centipawns(lichess::accuracy_centipawn_limit));
}

double standard_deviation(std::span<const double> values) {
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double squares = 0;
  for (const double value : values) {
    squares += (value - mean) * (value - mean);
  }
  return std::sqrt(squares / count);
}

/// The weight of the move that led to `chances[reached]`.
double weight_of(std::span<const double> chances, std::size_t reached) {
  const std::size_t width = std::clamp((chances.size() - 1) / plies_per_window_step, narrowest_window, widest_window);
  const std::size_t end = std::max(reached + 1, width);
  return std::clamp(standard_deviation(chances.subspan(end - width, width)), least_weight, greatest_weight);
}

/// The average of a weighted and a harmonic mean.
class BlendedMean {
public:
  void add(double value, double weight) {
    weighted_sum_ += value * weight;
    weights_ += weight;
    reciprocals_ += 1 / std::max(value, 1.0);
    ++count_;
  }

  [[nodiscard]] std::optional<double> value() const {
    return count_ == 0 ? std::nullopt : std::optional(std::midpoint(weighted_sum_ / weights_, count_ / reciprocals_));
  }

private:
  double weighted_sum_ = 0;
  double weights_ = 0;
  double reciprocals_ = 0;
  int count_ = 0;
};

}  // namespace

double move_accuracy(MoveScores scores, Scheme scheme) {
  if (scheme == Scheme::lichess) {
    return on_curve(lichess_accuracy_curve, lichess_chances(scores.best) - lichess_chances(scores.played));
  }
  return on_curve(accuracy_curve, loss(scores.best, scores.played));
}

chess::ByColor<std::optional<double>> lichess_game_accuracy(std::span<const std::optional<chess::Score>> scores,
                                                            Color first_mover) {
  struct ScoredMove {
    Color mover;
    double accuracy;
    std::size_t reached;
  };
  std::vector<ScoredMove> moves;
  std::vector<double> chances;
  std::optional<chess::Score> before;
  Color mover = opposite(first_mover);
  for (const auto& after : scores) {
    if (after && !after->is_checkmate()) {
      if (before) {
        const double accuracy = move_accuracy({before->for_side(mover), after->for_side(mover)}, Scheme::lichess);
        moves.push_back({mover, accuracy, chances.size()});
      }
      chances.push_back(lichess_chances(after->for_side(Color::white)));
    }
    before = after;
    mover = opposite(mover);
  }

  chess::ByColor<BlendedMean> means;
  for (const ScoredMove& move : moves) {
    means[move.mover].add(move.accuracy, weight_of(chances, move.reached));
  }
  return {means.white.value(), means.black.value()};
}

}  // namespace takeback::review
