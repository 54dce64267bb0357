#include <algorithm>
#include <cmath>
#include <utility>

#include <gmock/gmock.h>

#include "report/made_up.hpp"

namespace takeback::report {
namespace {

constexpr std::uint64_t histories = 25;

int games_for(std::uint64_t seed) { return static_cast<int>(3 * seed); }

History with_colours_swapped(History history) {
  for (PlayedGame& game : history.all.games) {
    std::swap(game.digest.sides.white, game.digest.sides.black);
    game.color = opposite(game.color);
    if (game.result == game::Result::white_wins || game.result == game::Result::black_wins) {
      game.result = game.result == game::Result::white_wins ? game::Result::black_wins : game::Result::white_wins;
    }
  }
  return history;
}

/// Takes the table by colour out of the report, and gives the values of one colour's row.
std::vector<std::optional<double>> take_colour(Report& report, chess::Color color) {
  std::vector<std::optional<double>> values;
  for (Card& card : report.cards) {
    const Table* const table = card.table("colours");
    if (const Row* const row = table ? table->row(base::name_of(color)) : nullptr) {
      std::ranges::transform(row->cells, std::back_inserter(values), &Figure::value);
    }
    std::erase_if(card.tables, [](const Table& each) { return each.id == "colours"; });
  }
  return values;
}

TEST(Laws, SwappingTheColoursChangesOnlyTheColoursNamed) {
  for (std::uint64_t seed = 0; seed < histories; ++seed) {
    const History history = random_history(seed, games_for(seed));
    Report report = history.report();
    Report swapped = with_colours_swapped(history).report();
    EXPECT_EQ(take_colour(report, chess::Color::white), take_colour(swapped, chess::Color::black)) << seed;
    EXPECT_TRUE(report == swapped) << seed;
  }
}

TEST(Laws, LeaksNeverAddUpToMoreThanWasDropped) {
  int with_leaks = 0;
  for (std::uint64_t seed = 0; seed < 4 * histories; ++seed) {
    const History history = random_history(seed, 20);
    double dropped = 0;
    for (const PlayedGame& game : history.all.games) {
      dropped += game.is_explained() ? 1 - game.points().value_or(1) : 0;
    }
    const Report brief = make_brief(history.all, review::Scheme::standard);
    double leaked = 0;
    if (const Table* const table = brief.cards.at(0).table("leaks")) {
      for (const Row& row : table->rows) {
        leaked += row.cells.at(0).numerator;
      }
    }
    EXPECT_LE(leaked, dropped + 1e-9) << seed;
    with_leaks += brief.leaks.empty() ? 0 : 1;
  }
  EXPECT_GT(with_leaks, histories);
}

TEST(Laws, EveryCardSaysSomethingAndNoFigureIsAGuess) {
  for (const int games : {0, 1, 4, 12, 60}) {
    const Report report = random_history(7, games).report();
    for (const Card& card : report.cards) {
      EXPECT_TRUE(card.missing || !card.summary.empty()) << base::name_of(card.topic);
      for (const Table& table : card.tables) {
        EXPECT_TRUE(table.has_values() || table.missing) << table.id;
      }
    }
    for (const Figure* figure : report.figures()) {
      EXPECT_EQ(figure->value.has_value(), figure->missing() == 0) << figure->id;
      EXPECT_TRUE(std::isfinite(figure->value.value_or(0) + figure->interval.value_or(Interval()).low)) << figure->id;
    }
  }
}

TEST(Laws, TheEvidenceAddsUpToItsFigure) {
  const History history = random_history(3, 30);
  const Report report = history.report();
  const std::vector<const Figure*> figures = report.figures();
  for (std::size_t index = 0; index < figures.size(); index += 5) {
    const Figure& figure = *figures[index];
    if (figure.id.empty() || figure.metric == Metric::accuracy) {
      continue;
    }
    const Evidence evidence = evidence_for(history.all, review::Scheme::standard, figure.id).value();
    double sum = 0;
    for (const Observation& seen : evidence.observations) {
      sum += seen.value;
    }
    EXPECT_NEAR(sum, figure.numerator, 1e-6) << figure.id;
  }
  EXPECT_FALSE(evidence_for(history.all, review::Scheme::standard, "no/such/figure"));
}

}  // namespace
}  // namespace takeback::report
