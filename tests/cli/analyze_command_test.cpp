#include <algorithm>
#include <csignal>

#include <fmt/core.h>

#include "cli/program_run.hpp"
#include "engine/locate.hpp"
#include "support/engines.hpp"

namespace takeback::cli {
namespace {

using nlohmann::json;

// Analysed newest first, so the game with a4 is the second.
constexpr std::string_view three_games = R"([Date "2025.03.03"]

1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0

[Date "2025.03.02"]

1. a4 e5 2. Ra3 Bxa3 3. Nxa3 d5 *

[Date "2025.03.01"]

1. f3 e5 2. g4 Qh4# 0-1
)";

// Stockfish behind a filter, which makes the first search of 1. a4 endless: by then most of that game is searched.
constexpr std::string_view stalling_stockfish = R"(cd '{}' && mkfifo "input-$$" && exec 3<&0
while read -r line <&3; do
  echo "$line"
  if [ "$line" = 'position startpos moves a2a4' ] && [ ! -e stalled ]; then
    echo 'go infinite' && touch stalled && cat <&3 >/dev/null
  fi
done >"input-$$" &
exec '{}' <"input-$$")";

class AnalyzeCommand : public test::ProgramTest {
protected:
  AnalyzeCommand() { start_library(); }

  void start_library() const {
    std::filesystem::remove_all(data());
    EXPECT_EQ(json_of({"import", file("three.pgn", three_games)})["imported"], 3);
  }

  [[nodiscard]] test::ProgramRun start_stalling_run() const {
    return test::ProgramRun(
        on_library({"analyze", "--profile", "quick", "--jobs", "1", "--engine", engine_.path(), "--json"}));
  }
  [[nodiscard]] bool stalls() const {
    return test::eventually([this] { return std::filesystem::exists(signals_ / "stalled"); });
  }
  [[nodiscard]] std::vector<pid_t> engines() const { return engine_.processes(); }

  [[nodiscard]] json games() const { return json_of({"games"}); }
  [[nodiscard]] json games_of_undisturbed_run() const {
    start_library();
    EXPECT_EQ(json_of({"analyze", "--profile", "quick", "--jobs", "2"})["games"], 3);
    return games();
  }

private:
  test::TempDir signals_;
  test::ScriptedEngine engine_{
      fmt::format(stalling_stockfish, signals_.path().string(),
                  std::filesystem::absolute(engine::locate_engine(test::engine_setting())).string())};
};

TEST_F(AnalyzeCommand, ReportsWhatItDidAndRepeatsNothing) {
  const json report = json_of({"analyze", "--profile", "quick", "--limit", "2"});
  const json listed = games();
  EXPECT_EQ(report["games"], 2);
  EXPECT_EQ(report["positions"], 8 + 7);
  EXPECT_EQ(report["nodes"], listed[0]["analysis"]["nodes"].get<int>() + listed[1]["analysis"]["nodes"].get<int>());
  EXPECT_EQ(listed[0]["analysis"]["provisional"], true);
  EXPECT_EQ(listed[2]["analysis"], nullptr);

  EXPECT_EQ(json_of({"analyze", "--profile", "quick"})["games"], 1);
  EXPECT_EQ(json_of({"analyze", "--profile", "quick"})["nodes"], 0);
}

TEST_F(AnalyzeCommand, NamesAMissingEngineAndBlamesNoGame) {
  const std::string missing = data() / "no-engine";
  const test::Outcome outcome = run({"analyze", "--engine", missing});
  EXPECT_GT(outcome.exit_code, 0);
  EXPECT_THAT(outcome.err, testing::HasSubstr(missing));
  EXPECT_EQ(games()[0]["failure"], nullptr);
}

TEST_F(AnalyzeCommand, AnEngineKilledInMidGameLeavesNoTraceInTheResults) {
  test::ProgramRun program = start_stalling_run();
  ASSERT_TRUE(stalls());
  ASSERT_EQ(kill(-engines().back(), SIGKILL), 0);  // Its group, since the filter holds the same connection.

  const test::Outcome outcome = program.wait();
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  EXPECT_EQ(outcome.json()["games"], 3);
  EXPECT_EQ(engines().size(), 2U);
  EXPECT_TRUE(std::ranges::none_of(engines(), test::is_running));
  const json disturbed = games();
  EXPECT_EQ(disturbed, games_of_undisturbed_run());
}

class KilledAnalysis : public AnalyzeCommand, public testing::WithParamInterface<int> {};

TEST_P(KilledAnalysis, KeepsFinishedGamesAndTheNextRunGoesOn) {
  test::ProgramRun program = start_stalling_run();
  ASSERT_TRUE(stalls());
  program.send(GetParam());
  EXPECT_EQ(program.wait().exit_code, -GetParam());
  EXPECT_TRUE(test::eventually([this] { return std::ranges::none_of(engines(), test::is_running); }));

  const json kept = games();
  EXPECT_EQ(kept[0]["analysis"]["profile"], "quick");
  EXPECT_EQ(kept[1]["analysis"], nullptr);
  EXPECT_EQ(kept[1]["failure"], nullptr);

  EXPECT_EQ(json_of({"analyze", "--profile", "quick"})["games"], 2);
  const json resumed = games();
  EXPECT_EQ(resumed, games_of_undisturbed_run());
}

INSTANTIATE_TEST_SUITE_P(BySignal, KilledAnalysis, testing::Values(SIGKILL, SIGTERM));

}  // namespace
}  // namespace takeback::cli
