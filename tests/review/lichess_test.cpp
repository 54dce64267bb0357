// Holds the `lichess` scheme and the phases to what Lichess itself said of real games.
#include <algorithm>
#include <cmath>
#include <sstream>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "analysis/profile.hpp"
#include "base/strings.hpp"
#include "review/review.hpp"
#include "sources/json_reader.hpp"
#include "support/paths.hpp"

namespace takeback::review {
namespace {

class LichessExport : public testing::Test {
protected:
  struct Exported {
    nlohmann::json record;
    Review review;
  };

  void SetUp() override {
    const auto path = test::corpus_path("lichess-api/playerc-games.ndjson");
    if (!path) {
      GTEST_SKIP() << "needs the corpus";
    }
    std::istringstream lines(test::read_file(*path));
    for (std::string line; std::getline(lines, line);) {
      std::istringstream input(line);
      if (const auto game = sources::JsonReader(input).next().value()) {
        games_.push_back(
            {nlohmann::json::parse(line), review_game(*game, analysis::imported_facts(*game), Scheme::lichess)});
      }
    }
  }

  [[nodiscard]] const std::vector<Exported>& games() const { return games_; }

private:
  std::vector<Exported> games_;
};

TEST_F(LichessExport, EveryAccuracyIsReproducedToRounding) {
  int compared = 0;
  for (const auto& [record, review] : games()) {
    for (const chess::Color side : chess::colors) {
      const nlohmann::json& player = record["players"][std::string(base::name_of(side))];
      if (player.contains("analysis")) {
        EXPECT_EQ(std::lround(review.sides[side].accuracy.value()), player["analysis"]["accuracy"].get<int>())
            << record["id"];
        ++compared;
      }
    }
  }
  EXPECT_EQ(compared, 160);
}

TEST_F(LichessExport, EveryJudgementIsReproducedAndHardlyAnyIsAdded) {
  // Lichess excuses a fall where its engine chose the move that was played, which the export does not record.
  int moves = 0;
  int agreed = 0;
  for (const auto& [record, review] : games()) {
    std::size_t index = 0;
    for (const nlohmann::json& entry : record.value("analysis", nlohmann::json::array())) {
      const std::string theirs =
          entry.contains("judgment") ? base::to_lower(entry["judgment"]["name"].get<std::string>()) : "good";
      const auto& verdict = review.moves.at(index++).verdict;
      const std::string_view ours = base::name_of(verdict ? verdict->label : Label::good);
      EXPECT_TRUE(ours == theirs || theirs == "good") << record["id"] << ", ply " << index;
      ++moves;
      agreed += ours == theirs ? 1 : 0;
    }
  }
  EXPECT_GT(moves, 1'000);
  EXPECT_GE(agreed, 0.995 * moves);
  RecordProperty("agreed", std::to_string(agreed) + " of " + std::to_string(moves));
}

TEST_F(LichessExport, PhasesStartWhereLichessDividesTheGame) {
  for (const auto& [record, review] : games()) {
    const auto plies = std::ssize(review.moves);
    const auto start_of = [&moves = review.moves](Phase phase) {
      return std::ranges::count_if(moves, [&](const ReviewedMove& move) { return move.phase < phase; });
    };
    EXPECT_EQ(start_of(Phase::middlegame), record["division"].value("middle", plies)) << record["id"];
    EXPECT_EQ(start_of(Phase::endgame), record["division"].value("end", plies)) << record["id"];
  }
  EXPECT_EQ(games().size(), 393);
}

}  // namespace
}  // namespace takeback::review
