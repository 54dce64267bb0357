#include "app/workers/roster.hpp"

#include <gmock/gmock.h>

namespace takeback::app {
namespace {

using namespace std::chrono_literals;

cluster::Report report_from(std::string id, std::string name, int cores) {
  return {.worker = {.id = std::move(id), .name = std::move(name)}, .cores = cores};
}

constexpr Roster::Time roster_start{};

TEST(Roster, ARateIsThatOfTheLatestGamesOnAllCores) {
  Roster roster(30s);
  const cluster::Report report = report_from("1", "attic", 4);
  roster.hear(report, std::nullopt, roster_start);
  EXPECT_FALSE(roster.list(roster_start).at(0).rate);

  roster.credit(report.worker, {.seconds = 1'000, .nodes = 1, .work = 1}, roster_start);
  for (std::size_t game = 0; game < Roster::games_in_rate; ++game) {
    roster.credit(report.worker, {.seconds = 10, .nodes = 5'000'000, .work = 70, .games = 0.5}, roster_start);
  }
  const WorkerStatus worker = roster.list(roster_start).at(0);
  EXPECT_EQ(worker.games, 21);
  EXPECT_DOUBLE_EQ(worker.rate->games_per_hour, 4 * 180);
  EXPECT_DOUBLE_EQ(worker.rate->nodes_per_second, 4 * 500'000);
  EXPECT_DOUBLE_EQ(roster.capacity(roster_start).work_per_second, 4 * 7);
}

TEST(Roster, OnlyAcceptedWorkersThatArePresentCount) {
  Roster roster(30s);
  EXPECT_TRUE(roster.hear(report_from("1", "silent", 1), std::nullopt, roster_start));
  roster.hear(report_from("2", "refused", 2), base::Message{"workers.other_program"}, roster_start + 20s);
  roster.hear(report_from("3", "left", 4), std::nullopt, roster_start + 20s);
  EXPECT_FALSE(roster.hear(report_from("3", "left", 0), std::nullopt, roster_start + 21s));
  roster.hear(report_from("4", "here", 8), std::nullopt, roster_start + 20s);

  EXPECT_EQ(roster.capacity(roster_start + 30s).cores, 9);
  EXPECT_EQ(roster.capacity(roster_start + 31s).cores, 8);
  const auto is = [](WorkerState state) { return testing::Field(&WorkerStatus::state, state); };
  EXPECT_THAT(roster.list(roster_start + 31s), testing::ElementsAre(is(WorkerState::idle), is(WorkerState::gone),
                                                                    is(WorkerState::refused), is(WorkerState::gone)));
  EXPECT_THAT(roster.list(roster_start + 2h), testing::IsEmpty());
}

TEST(Roster, ARestartedWorkerTakesThePlaceOfItsEarlierRun) {
  Roster roster(30s);
  roster.hear(report_from("1", "attic", 2), std::nullopt, roster_start);
  roster.hear(report_from("2", "attic", 2), std::nullopt, roster_start + 10s);
  EXPECT_EQ(roster.list(roster_start + 10s).size(), 2U) << "two may run on one machine";
  EXPECT_THAT(roster.list(roster_start + 35s), testing::ElementsAre(testing::Field(&WorkerStatus::id, "2")));
}

}  // namespace
}  // namespace takeback::app
