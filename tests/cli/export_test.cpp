#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "cli/export_fixture.hpp"
#include "support/table.hpp"

namespace takeback::cli {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

/// As Lichess writes an analysed game. Black's third move allows mate.
constexpr std::string_view analysed_game = R"([Event "Rated blitz game"]
[Site "https://lichess.org/aB3dE5gH"]
[Date "2025.03.09"]
[White "Doe, Jane"]
[Black "oddleby"]
[Result "1-0"]
[BlackElo "1410"]
[TimeControl "180+2"]

1. e4 { [%eval 0.2] [%clk 0:03:00] } e5 { [%eval 0.2] [%clk 0:03:00] } 2. Bc4 { [%eval 0.1] [%clk 0:02:55] }
Nc6 { [%eval 0.1] [%clk 0:02:59] } 3. Qh5 { [%eval 0.0] [%clk 0:02:50] }
Nf6?? { (0.00 → Mate in 1) Checkmate is now unavoidable. g6 was best. } { [%eval #1] [%clk 0:03:00] Oops. }
4. Qxf7# { [%clk 0:02:49] } 1-0
)";

class Export : public ExportFixture {
protected:
  void import_analysed_game() const {
    import_text(analysed_game);
    ASSERT_EQ(json_of({"analyze", "--profile", "imported"})["games"], 1);
  }

  void import_every_case() const {
    test::Words words{"import"};
    for (const test::TableRow& row : test::read_table(pgn_case("expected.tsv"))) {
      words.push_back(pgn_case(row.at("file")));
    }
    ASSERT_EQ(run(words).exit_code, 0);
  }

  [[nodiscard]] std::string pgn_on_one_line() const {
    std::string text = exported("pgn");
    std::ranges::replace(text, '\n', ' ');
    return text;
  }

  /// What pgn-extract writes to stdout and stderr, given the export.
  [[nodiscard]] std::string through_pgn_extract(std::string_view flags) const {
    const std::string input = file("export.pgn", exported("pgn"));
    const std::string command = fmt::format("'{0}' {1} '{2}' >'{2}.out' 2>&1", PGN_EXTRACT, flags, input);
    EXPECT_EQ(std::system(command.c_str()), 0);  // NOLINT(bugprone-command-processor, concurrency-mt-unsafe)
    return test::read_file(input + ".out");
  }
};

TEST_F(Export, PgnMarksAnErrorAndShowsTheBetterMove) {
  import_analysed_game();
  const std::string text = pgn_on_one_line();
  EXPECT_THAT(text, HasSubstr("3... Nf6 $4 { [%eval #1] [%clk 0:03:00] Blunder. g6 was best. Oops. } (3... g6) 4."));
  EXPECT_THAT(text, HasSubstr("4. Qxf7# { [%clk 0:02:49] } 1-0"));
  EXPECT_THAT(text, Not(HasSubstr("unavoidable")));
}

TEST_F(Export, AnotherProgramsVerdictIsNotShownAsAComment) {
  import_analysed_game();
  EXPECT_EQ(reviews().at(0)["moves"][5]["comment"], "Oops.");
}

TEST_F(Export, PgnThatIsImportedAgainAddsAndRepeatsNothing) {
  import_analysed_game();
  import_every_case();
  const std::string first = exported("pgn");
  const json report = json_of({"import", file("export.pgn", first)});
  EXPECT_EQ(report["imported"], 0);
  EXPECT_EQ(report["skipped_count"], 0);
  EXPECT_EQ(exported("pgn"), first);
}

TEST_F(Export, PgnCarriesGamesAndClocksToAnotherLibrary) {
  import_every_case();
  const auto before = reviews();
  const std::string text = exported("pgn");
  std::filesystem::remove_all(data());
  import_text(text);
  const auto after = reviews();
  ASSERT_EQ(after.size(), before.size());
  for (std::size_t game = 0; game < before.size(); ++game) {
    for (const char* const field : {"white", "black", "date", "result", "start_fen"}) {
      EXPECT_EQ(after[game].at(field), before[game].at(field));
    }
    for (const char* const field : {"uci", "clock", "spent"}) {
      EXPECT_EQ(of_each_move(after[game], field), of_each_move(before[game], field));
    }
  }
}

TEST_F(Export, PgnExtractFindsTheSameMovesAndNoFault) {
  import_every_case();
  ASSERT_EQ(json_of({"analyze", "--profile", "quick", "--limit", "8"})["games"], 8);
  ASSERT_THAT(exported("pgn"), testing::ContainsRegex(R"(\$[246][^(]*\([0-9]+\.)"));
  EXPECT_EQ(through_pgn_extract("--quiet -r -s"), "");

  std::vector<std::string> expected;
  for (const json& review : reviews()) {
    for (const json& move : review["moves"]) {
      expected.push_back(move["san"]);
    }
    expected.push_back(review["result"]);
  }
  const std::string plain = through_pgn_extract("--quiet -s --notags --nomovenumbers -C -N -V");
  EXPECT_THAT(base::words(plain), testing::ElementsAreArray(expected));
}

TEST_F(Export, JsonLinesAreTheReviewsInTheOrderOfImport) {
  import_analysed_game();
  import_text("[Date \"2026.01.01\"]\n1. d4 *");
  EXPECT_EQ(reviews(), (std::vector{json_of({"review", "1"}), json_of({"review", "2"})}));
}

TEST_F(Export, CsvHasARowForEachGame) {
  import_analysed_game();
  import_text("1. d4 *");
  const json accuracy = reviews().at(0)["accuracy"];
  EXPECT_EQ(exported("csv"),
            fmt::format("\uFEFFid,date,white,black,white_rating,black_rating,result,winner,player_color,event,"
                        "time_control,time_class,eco,opening,plies,profile,white_accuracy,white_inaccuracies,"
                        "white_mistakes,white_missed_wins,white_blunders,black_accuracy,black_inaccuracies,"
                        "black_mistakes,black_missed_wins,black_blunders,url,variant,start_fen,moves\r\n"
                        "1,2025-03-09,\"Doe, Jane\",oddleby,,1410,1-0,white,,Rated blitz game,180+2,blitz,C23,"
                        "Bishop's Opening,7,imported,{:.1f},0,0,0,0,{:.1f},0,0,0,1,https://lichess.org/aB3dE5gH,"
                        "standard,,e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#\r\n"
                        "2,,,,,,*,,,,,,A40,Queen's Pawn Game,1,,,,,,,,,,,,,standard,,d4\r\n",
                        accuracy["white"].get<double>(), accuracy["black"].get<double>()));
}

TEST_F(Export, CsvLeavesNoFormulaForASpreadsheetToRun) {
  import_text(R"pgn([White "=SUM(1,2)"] [Black "@A1"] [Event "-2;+3; \"=4"] 1. e4 *)pgn");
  EXPECT_THAT(exported("csv"), HasSubstr(R"csv("'=SUM(1,2)",'@A1,)csv"));
  EXPECT_THAT(exported("csv"), HasSubstr(R"(,"'-2;'+3;' ""=4",)"));
}

TEST_F(Export, OfAnEmptyLibraryHoldsNoGame) {
  EXPECT_EQ(exported("pgn"), "");
  EXPECT_EQ(exported("jsonl"), "");
  EXPECT_EQ(std::ranges::count(exported("csv"), '\n'), 1);
}

}  // namespace
}  // namespace takeback::cli
