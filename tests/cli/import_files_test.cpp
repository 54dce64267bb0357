// Files as real programs save them, through the real program and out of the library again.
#include "chess/fen.hpp"
#include "cli/export_fixture.hpp"
#include "support/chess.hpp"
#include "support/facts.hpp"
#include "support/table.hpp"

namespace takeback::cli {
namespace {

using nlohmann::json;

/// Castling rights may be written as KQkq or as files.
std::string in_one_spelling(const std::string& fen) {
  return chess::to_fen(test::position(fen == "startpos" ? test::normal_start : fen, chess::Variant::chess960));
}

class ImportFiles : public ExportFixture {
protected:
  [[nodiscard]] std::vector<json> games_of_case(const std::string& name) const {
    EXPECT_EQ(run({"import", pgn_case(name)}).exit_code, 0);
    return reviews();
  }

  void expect_main_lines(const std::string& name, const std::vector<test::TableRow>& main_lines) const {
    const json report = json_of({"import", pgn_case(name)});
    json skips = json::array();
    for (const json& skip : report["skipped"]) {
      skips.push_back({skip["game"].dump(), skip["reason"]});
    }
    json games = json::array();
    for (const json& review : reviews()) {
      games.push_back({review["result"], in_one_spelling(review["start_fen"]), uci_moves(review)});
    }

    json expected_skips = json::array();
    json expected_games = json::array();
    for (const test::TableRow& row : main_lines) {
      if (row.at("file") == name && row.at("outcome") == "import") {
        expected_games.push_back({row.at("result"), in_one_spelling(row.at("start_fen")), row.at("uci_moves")});
      } else if (row.at("file") == name) {
        expected_skips.push_back({row.at("game"), row.at("outcome")});
      }
    }
    EXPECT_EQ(games, expected_games);
    EXPECT_EQ(skips, expected_skips);
  }
};

TEST_F(ImportFiles, EveryCaseGivesExactlyItsMovesAndItsSkips) {
  const auto cases = test::read_table(pgn_case("expected.tsv"));
  const auto main_lines = test::read_table(pgn_case("mainlines.tsv"));
  ASSERT_FALSE(cases.empty());
  for (const test::TableRow& row : cases) {
    SCOPED_TRACE(row.at("file"));
    std::filesystem::remove_all(data());
    expect_main_lines(row.at("file"), main_lines);
  }
}

TEST_F(ImportFiles, NamesArriveFromEachEncoding) {
  for (const char* const name : {"utf8-bom.pgn", "utf16le-bom.pgn"}) {
    ASSERT_EQ(run({"import", pgn_case(name)}).exit_code, 0);
  }
  const auto games = games_of_case("windows-1252.pgn");
  EXPECT_EQ(games.at(0)["white"], "Zoë Märklund");
  EXPECT_EQ(games.at(1)["black"], "Łucja Wrzosiak");
  EXPECT_EQ(games.at(2)["white"], "Ярослав Тихомирцев");
  EXPECT_EQ(games.at(4)["white"], "Jürgen Größwald");
  EXPECT_EQ(games.at(4)["black"], "Šimon Lefèvray");
}

TEST_F(ImportFiles, AStatedTimeIsTimeSpent) {
  EXPECT_EQ(of_each_move(games_of_case("clocks-emt.pgn").at(0), "spent"), json({3, 7, 65, 12, 2.5, 0}));
}

TEST_F(ImportFiles, ClocksKeepTheirFractions) {
  const json game = games_of_case("clocks-fractional.pgn").at(0);
  EXPECT_EQ(of_each_move(game, "clock"), json({181.9, 180.5, 180, 172.25, 161.3, 174.15}));
  EXPECT_EQ(of_each_move(game, "spent"), json({0.1, 1.5, 3.9, 10.25, 20.7, 0.1}));
}

TEST_F(ImportFiles, BerserkAndGivenTimeDistortNoMove) {
  const auto games = games_of_case("clocks-berserk-added-time.pgn");
  EXPECT_EQ(of_each_move(games.at(0), "spent"), json({0, 0, 2, 1, 5, 3, 1, 10}));
  EXPECT_EQ(of_each_move(games.at(1), "spent")[3], nullptr);
}

TEST_F(ImportFiles, DailyGamesHaveNoClocks) {
  const auto games = games_of_case("clocks-daily.pgn");
  ASSERT_EQ(games.size(), 4U);
  for (const json& game : games) {
    EXPECT_THAT(of_each_move(game, "clock"), testing::Each(json()));
    EXPECT_THAT(of_each_move(game, "spent"), testing::Each(json()));
  }
}

TEST_F(ImportFiles, GamesThatDifferInOnePieceLetterAreTwo) {
  import_text("1. e4 Nf6 *\n\n1. e4 f6 *\n\n1.e4 ♞f6 *");
  const auto games = reviews();
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(uci_moves(games[0]), "e2e4 g8f6");
  EXPECT_EQ(uci_moves(games[1]), "e2e4 f7f6");
}

TEST_F(ImportFiles, AFolderGivesItsGamesInEachFormatAndPassesOverOtherFiles) {
  const std::filesystem::path folder = file("a.pgn", "1. e4 *");
  std::ignore = file("b.ndjson", R"({"id":"aB3dE5gH","variant":"standard","status":"resign","winner":"white",)"
                                 R"("players":{"white":{},"black":{}},"moves":"d4"})");
  std::ignore = file("c.json", R"({"games":[{"rules":"chess","white":{},"black":{},"pgn":"1. c4 *"}]})");
  std::ignore = file("minutes.txt", "Minutes of the meeting\n1. Welcome\n2. Accounts\n");
  std::ignore = file("photo.jpg", "\xFF\xD8\xFF\xE0\x01\x02\x03\x04");

  const test::Outcome outcome = run({"import", folder.parent_path()});
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  std::string moves;
  for (const json& game : reviews()) {
    moves += uci_moves(game) + ' ';
  }
  EXPECT_EQ(moves, "e2e4 d2d4 c2c4 ");
}

}  // namespace
}  // namespace takeback::cli
