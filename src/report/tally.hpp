#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "report/figure.hpp"

namespace takeback::report {

/// Stands for a game of the library.
enum class GameKey : std::int64_t {};

/// A game, or one of its moves.
struct Spot {
  bool operator==(const Spot&) const = default;

  GameKey game{};
  int ply = 0;  ///< From 1; 0 means the whole game.
};

struct Observation {
  bool operator==(const Observation&) const = default;

  Spot spot;
  double value = 0;
};

/// Adds up one figure. All that it is told of one game must come together.
class Tally {
public:
  /// `record` may be null.
  explicit Tally(Metric metric, std::string id = {}, std::vector<Observation>* record = nullptr)
      : metric_(metric), id_(std::move(id)), record_(record) {}

  /// Adds `weight` to the denominator, and `value` as many times to the numerator.
  void observe(Spot spot, double value, double weight = 1) {
    pass(spot.game, weight);
    current_.numerator += value * weight;
    if (record_) {
      record_->push_back({.spot = spot, .value = value});
    }
  }

  void observe(Spot spot, bool counts) { observe(spot, counts ? 1.0 : 0.0); }

  /// Adds to the denominator alone, for what is not worth showing: the many moves that were no blunder, say.
  void pass(GameKey game, double weight = 1) {
    if (game != game_) {
      close_game();
      game_ = game;
    }
    current_.denominator += weight;
  }

  /// Adds to the numerator alone: one of several parts of a game that is passed as well.
  void add_part(Spot spot, double value) {
    observe(spot, value);
    current_.denominator -= 1;
  }

  /// For a rare event: it is shown only where it happened.
  void note(Spot spot, bool happened) { happened ? observe(spot, 1.0) : pass(spot.game); }

  /// The figure's value will be its gap to this one.
  void set_baseline(double baseline) { baseline_ = baseline; }

  [[nodiscard]] Figure figure() const;

private:
  struct Sums {
    double numerator = 0;
    double denominator = 0;
  };

  void close_game();
  [[nodiscard]] std::optional<Interval> interval_over_games(double mean) const;

  Metric metric_;
  std::string id_;
  std::vector<Observation>* record_;
  std::optional<double> baseline_;
  GameKey game_{};
  Sums current_;
  Sums totals_;
  Sums squares_;
  double products_ = 0;
  int games_ = 0;
};

struct Evidence {
  Figure figure;
  std::vector<Observation> observations;
};

inline Part part_of(const Observation& seen) { return seen.value > 0 ? Part::counted : Part::others; }

/// The catalogue's choice, unless that part is empty.
Part telling_part(const Evidence& evidence);

/// Hands out the tallies of a report, and keeps what one of them is told. So the games behind a figure come from the
/// very code that counted them.
class Ledger {
public:
  Ledger() = default;
  explicit Ledger(std::string wanted) : wanted_(std::move(wanted)) {}

  /// The ledger must outlive it.
  [[nodiscard]] Tally tally(Metric metric, std::string id) {
    std::vector<Observation>* const record = id == wanted_ ? &observations_ : nullptr;
    return Tally(metric, std::move(id), record);
  }

  [[nodiscard]] std::vector<Observation> take_observations() { return std::move(observations_); }

private:
  std::optional<std::string> wanted_;
  std::vector<Observation> observations_;
};

}  // namespace takeback::report
