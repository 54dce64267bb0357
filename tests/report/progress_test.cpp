#include <algorithm>
#include <array>
#include <numeric>
#include <random>

#include <gmock/gmock.h>

#include "report/cards/cards.hpp"
#include "report/made_up.hpp"

namespace takeback::report {
namespace {

using explain::Cause;

constexpr auto causes = base::all_values<Cause>();
constexpr int first_day_of_training = 1000;

/// The chance of each kind of error in a move.
using Rates = std::array<double, causes.size()>;

/// Kinds that are all alike are the hardest case: whichever looks worst was only unlucky.
constexpr Rates alike{0.014, 0.014, 0.014, 0.014, 0.014, 0.014, 0.014, 0.014, 0.014, 0.014};
constexpr Rates club_player{0.001, 0.013, 0.007, 0.005, 0.013, 0.004, 0.030, 0.025, 0.004, 0.038};

void train(History& history, Cause cause, int times = 5) {
  const std::chrono::days day(first_day_of_training);
  for (; times > 0; --times) {
    history.all.exercises.push_back(
        {.at = std::chrono::sys_days(day), .day = std::chrono::local_days(day), .cause = cause});
  }
}

Card progress_of(const History& history) {
  Ledger ledger;
  return progress_card({.history = history.all, .scheme = review::Scheme::standard, .ledger = ledger});
}

class Simulation {
public:
  explicit Simulation(std::uint64_t seed) : engine_(seed) {}

  /// The player trains the three kinds that were commonest in 100 games, and plays 100 more.
  bool claims_progress(Rates rates, double kept) {
    History history;
    std::array<int, causes.size()> counts = play(history, rates, first_day_of_training - 1);
    for (int rank = 0; rank < 3; ++rank) {
      const auto worst = static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin());
      train(history, causes.at(worst));
      rates.at(worst) *= kept;
      counts.at(worst) = -1;
    }
    play(history, rates, first_day_of_training + 1);
    return progress_of(history).summary.at(0).message.key == "report.progress.verdict.progress";
  }

private:
  double uniform() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }

  /// Games differ in length, and there are good days and bad ones.
  std::array<int, causes.size()> play(History& history, Rates rates, int day) {
    std::partial_sum(rates.begin(), rates.end(), rates.begin());
    std::array<int, causes.size()> counts{};
    for (int number = 0; number < 100; ++number) {
      const double form = 0.3 + (1.4 * uniform());
      MadeUp game(draw);
      for (auto moves = static_cast<int>(12 + (33 * uniform())); moves > 0; --moves) {
        const double roll = uniform() / form;
        if (roll < rates.back()) {
          const auto kind = static_cast<std::size_t>(std::ranges::upper_bound(rates, roll) - rates.begin());
          game.side().moves.push_back(error(causes.at(kind)));
          ++counts.at(kind);
        } else {
          game.side().moves.push_back(good_);
        }
      }
      history.add(game.on_day(day));
    }
    return counts;
  }

  std::mt19937_64 engine_;
  MoveFacts good_ = move_labelled();
};

double share_of_claims(const Rates& rates, double kept, int runs) {
  Simulation simulation(1);
  int claims = 0;
  for (int run = 0; run < runs; ++run) {
    claims += simulation.claims_progress(rates, kept) ? 1 : 0;
  }
  const double share = static_cast<double>(claims) / runs;
  testing::Test::RecordProperty(rates == alike ? "alike" : "club_player", std::to_string(share));
  return share;
}

TEST(Progress, IsSeldomClaimedWhenTrainingChangesNothing) {
  EXPECT_LE(share_of_claims(club_player, 1, 500), 0.05);
  EXPECT_LE(share_of_claims(alike, 1, 1000), 0.05);
}

TEST(Progress, IsMostlyClaimedWhenTheTrainedErrorsFallByAThird) {
  EXPECT_GT(share_of_claims(club_player, 2.0 / 3, 100), 0.5);
  EXPECT_GT(share_of_claims(alike, 2.0 / 3, 100), 0.5);
}

MadeUp game_with(int day, int hung, int positional) {
  return MadeUp(draw)
      .on_day(day)
      .plays(error(Cause::hung_piece), hung)
      .plays(error(Cause::positional), positional)
      .plays(move_labelled(), 30 - hung - positional);
}

std::string verdict_on(const MadeUp& since, int games_since, const MadeUp& before, int games_before) {
  History history;
  train(history.add(since, games_since).add(before, games_before), Cause::hung_piece);
  return progress_of(history).summary.at(0).message.key.substr(std::string_view("report.progress.verdict.").size());
}

TEST(Progress, HasAVerdictForEachCourse) {
  const MadeUp before = game_with(999, 4, 2);
  EXPECT_EQ(verdict_on(game_with(1001, 2, 2), 50, before, 50), "progress");
  EXPECT_EQ(verdict_on(game_with(1001, 2, 1), 50, before, 50), "general");
  EXPECT_EQ(verdict_on(game_with(1001, 6, 2), 50, before, 50), "worse");
  EXPECT_EQ(verdict_on(game_with(1001, 4, 2), 50, before, 50), "unchanged");
  EXPECT_EQ(verdict_on(game_with(1001, 3, 2), 10, before, 100), "too_early");
  EXPECT_EQ(verdict_on(game_with(1001, 3, 2), 50, before, 10), "thin_past");
}

TEST(Progress, SaysWhatItLacks) {
  History history;
  train(history.add(game_with(1001, 1, 1), 9).add(game_with(999, 2, 2), 9), Cause::hung_piece, 4);
  EXPECT_EQ(progress_of(history).missing->message.key, "report.progress.not_begun");
  train(history, Cause::hung_piece, 1);
  EXPECT_EQ(progress_of(history).missing->message.key, "report.progress.few_before");
  history.add(game_with(999, 2, 2), 250);
  EXPECT_EQ(progress_of(history).missing->message.key, "report.progress.few_since");
  history.add(game_with(1001, 1, 1));
  EXPECT_EQ(history.figure("progress/trained/before").denominator, 200 * 30);
  EXPECT_EQ(history.figure("progress/trained/since").numerator, 10);
}

TEST(Progress, FirstTriesAreAnEarlySign) {
  History history;
  for (int index = 0; index < 19; ++index) {
    history.all.exercises.push_back({.is_unseen_puzzle = true, .solved = index >= 7});
    history.all.exercises.push_back({.solved = true});
  }
  EXPECT_EQ(count_needed(progress_of(history).table("first_tries")->missing), 1);
  history.all.exercises.push_back({.is_unseen_puzzle = true});
  const Sentence sign = progress_of(history).summary.at(0);
  EXPECT_EQ(param_of(sign, "earlier"), base::Param::Value(0.3));
  EXPECT_EQ(param_of(sign, "later"), base::Param::Value(0.9));
}

}  // namespace
}  // namespace takeback::report
