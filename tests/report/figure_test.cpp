#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>

#include "report/made_up.hpp"

namespace takeback::report {
namespace {

Figure figure_from(Metric metric, const std::vector<std::vector<double>>& games) {
  Tally tally(metric);
  std::int64_t key = 0;
  for (const std::vector<double>& values : games) {
    ++key;
    for (const double value : values) {
      tally.observe({.game = GameKey{key}}, value);
    }
  }
  return tally.figure();
}

Figure wins_of(int wins, int games) {
  std::vector<std::vector<double>> results(static_cast<std::size_t>(games), {0.0});
  std::fill_n(results.begin(), wins, std::vector{1.0});
  return figure_from(Metric::win_rate, results);
}

// The examples of Newcombe (1998), Statistics in Medicine 17, pages 857 and 873.
TEST(Figures, AShareHasWilsonsInterval) {
  EXPECT_NEAR(wins_of(81, 263).interval->low, 0.2553, 1e-4);
  EXPECT_NEAR(wins_of(81, 263).interval->high, 0.3662, 1e-4);
  EXPECT_NEAR(wins_of(0, 20).interval->low, 0, 1e-9);
  EXPECT_NEAR(wins_of(0, 20).interval->high, 0.1611, 1e-4);
}

TEST(Figures, ADifferenceCombinesBothIntervals) {
  const auto by_wilson = [](Figure figure) {
    figure.cautious = figure.interval;
    return figure;
  };
  const Figure gap = difference(by_wilson(wins_of(56, 70)), by_wilson(wins_of(48, 80)));
  EXPECT_NEAR(gap.interval->low, 0.0524, 1e-4);
  EXPECT_NEAR(gap.interval->high, 0.3339, 1e-4);
  EXPECT_GT(edge_of(gap), 1);
  EXPECT_LT(edge_of(difference(wins_of(7, 10), wins_of(5, 10))), 1);
}

TEST(Figures, AMeanHasItsStandardErrorOverGames) {
  // The variance of 1 to 5 is 2.5, and Student's t for 4 degrees of freedom is 2.776.
  const Figure depth = figure_from(Metric::book_depth, {{1}, {2}, {3}, {4}, {5}});
  EXPECT_EQ(depth.value, 3);
  EXPECT_NEAR(depth.interval->high, 3 + (2.776 * std::sqrt(2.5 / 5)), 0.01);
  EXPECT_FALSE(figure_from(Metric::centipawn_loss, {std::vector(30, 10.0)}).interval);
}

TEST(Figures, BlundersThatAllCameInOneGameProveLess) {
  std::vector games(10, std::vector(30, 0.0));
  games[0].assign(30, 1);
  const Figure bunched = figure_from(Metric::blunder_rate, games);
  EXPECT_LT(bunched.interval->high, 0.14);
  EXPECT_GT(bunched.cautious->high, 0.3);
}

TEST(Figures, EveryMetricTurnsAtItsMinimumAndAtThreeAndTenTimesThat) {
  for (const Definition& definition : catalogue()) {
    const auto with = [&](int sample) {
      return figure_from(definition.metric, {std::vector(static_cast<std::size_t>(sample), 1.0)});
    };
    const int least = definition.minimum;
    SCOPED_TRACE(base::name_of(definition.metric));
    EXPECT_FALSE(with(least - 1).value);
    EXPECT_EQ(with(least - 1).missing(), 1);
    EXPECT_EQ(with(least - 1).confidence(), Confidence::insufficient);
    EXPECT_EQ(with(least).confidence(), Confidence::low);
    EXPECT_EQ(with((3 * least) - 1).confidence(), Confidence::low);
    EXPECT_EQ(with(3 * least).confidence(), Confidence::medium);
    EXPECT_EQ(with((10 * least) - 1).confidence(), Confidence::medium);
    EXPECT_EQ(with(10 * least).confidence(), Confidence::high);
  }
}

TEST(Figures, TheMinimumsAreThoseOfTheManual) {
  for (const auto& [metric, least] : {std::pair{Metric::score, 5},
                                      {Metric::win_rate, 5},
                                      {Metric::baseline_gap, 8},
                                      {Metric::accuracy, 30},
                                      {Metric::centipawn_loss, 30},
                                      {Metric::move_quality, 30},
                                      {Metric::repertoire_share, 1},
                                      {Metric::book_depth, 5},
                                      {Metric::tactic_success, 5},
                                      {Metric::category_score, 8},
                                      {Metric::error_rate, 40},
                                      {Metric::blunder_rate, 30}}) {
    EXPECT_EQ(definition_of(metric).minimum, least) << base::name_of(metric);
  }
}

TEST(Figures, EachGradeBeginsAtItsThreshold) {
  std::string grades;
  for (const double points : {65.0, 64.5, 55.0, 54.5, 45.0, 44.5, 35.0, 34.5}) {
    grades += grade_of(points / 100);
  }
  EXPECT_EQ(grades, "ABBCCDDE");
}

}  // namespace
}  // namespace takeback::report
