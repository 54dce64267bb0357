#include "cli/program_run.hpp"

namespace takeback::cli {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view club_games = R"([White "Doe, Jane"]
[Black "Oddleby, Mirek"]
[Date "2025.03.09"]
[Result "1-0"]
[TimeControl "180+2"]

1. e4 { [%clk 0:03:00] } e5 { [%clk 0:03:00] } 2. Qh5 { [%clk 0:02:55] } Nc6 3. Bc4 Nf6 4. Qxf7# 1-0

[White "Arkwood, Pell"]
[Black "Jane Doe"]
[Date "2025.04.01"]
[Result "1-0"]

1. d4 d5 2. c4 e6 1-0

[White "Doe, Jane"]
[Black "Tolvaney, Ines"]

1. e4 e5 2. Ke3 *
)";

class LibraryCommands : public test::ProgramTest {
protected:
  json import_club() { return json_of({"import", file("club.pgn", club_games)}); }
};

TEST_F(LibraryCommands, ImportReportsWhatItSkipped) {
  const json report = import_club();
  EXPECT_EQ(report["imported"], 2);
  EXPECT_EQ(report["duplicates"], 0);
  EXPECT_EQ(report["player"]["name"], "Doe, Jane");
  ASSERT_EQ(report["skipped"].size(), 1U);
  const json& skipped = report["skipped"][0];
  EXPECT_THAT(skipped["file"].get<std::string>(), HasSubstr("club.pgn"));
  EXPECT_EQ(skipped["game"], 3);
  EXPECT_EQ(skipped["line"], 19);
  EXPECT_EQ(skipped["reason"], "illegal_move");
  EXPECT_THAT(skipped["message"].get<std::string>(), HasSubstr("Ke3"));
}

TEST_F(LibraryCommands, ImportingAgainFromStdinAddsNothingAndSucceeds) {
  import_club();
  const test::Outcome again = run({"import", "-", "--json"}, {}, club_games);
  EXPECT_EQ(again.exit_code, 0);
  EXPECT_EQ(again.json()["imported"], 0);
  EXPECT_EQ(again.json()["duplicates"], 2);
}

TEST_F(LibraryCommands, AFileWithoutAGameFailsWhileTheOthersImport) {
  for (const std::string& bad :
       {(data() / "missing.pgn").string(), file("empty.pgn", ""),
        file("letter.txt", "Dear member, the club is closed."), file("illegal.pgn", "1. e5 *")}) {
    const test::Outcome outcome = run({"import", bad, file("club.pgn", club_games)});
    EXPECT_EQ(outcome.exit_code, 1) << bad;
    EXPECT_THAT(outcome.err, HasSubstr(bad));
    EXPECT_EQ(json_of({"games"}).size(), 2U);
  }
}

TEST_F(LibraryCommands, APlayerWhoIsInNoGameIsNotMadeUp) {
  const test::Outcome outcome = run({"import", file("club.pgn", club_games), "--player", "Fenwhistle"});
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("Fenwhistle"), HasSubstr("Doe, Jane")));
  EXPECT_EQ(json_of({"players"}), json::array());
}

TEST_F(LibraryCommands, GamesAreListedNewestFirstAndFiltered) {
  import_club();
  const json games = json_of({"games"});
  EXPECT_EQ(games[0]["date"], "2025-04-01");
  EXPECT_EQ(games[0]["player_color"], "black");
  EXPECT_EQ(games[1]["opening"]["eco"], "C20");
  EXPECT_EQ(json_of({"games", "--result", "loss", "--player", "jane doe"}), json::array({games[0]}));
  EXPECT_THAT(run({"games", "--to", "2025-03"}).out, AllOf(HasSubstr("Oddleby"), Not(HasSubstr("Arkwood"))));
}

TEST_F(LibraryCommands, AGameCanBeReviewedBeforeItIsAnalysed) {
  import_club();
  const json review = json_of({"review", "1"});
  EXPECT_EQ(review["accuracy"], json::parse(R"({"white": null, "black": null})"));
  const json& move = review["moves"][2];
  EXPECT_EQ(move["ply"], 3);
  EXPECT_EQ(move["uci"], "d1h5");
  EXPECT_EQ(move["clock"], 175.0);
  EXPECT_EQ(move["spent"], 7.0);
  EXPECT_EQ(move["label"], nullptr);
  EXPECT_THAT(run({"review", "1"}).out, AllOf(HasSubstr("4. Qxf7#"), HasSubstr("not analysed")));
  EXPECT_EQ(run({"review", "99"}).exit_code, 1);
}

TEST_F(LibraryCommands, RemovingAGameAsksFirst) {
  import_club();
  const test::Outcome unasked = run({"games", "remove", "1"}, {}, "yes\n");
  EXPECT_EQ(unasked.exit_code, 2);
  EXPECT_THAT(unasked.err, AllOf(HasSubstr("removes 1 game"), HasSubstr("--yes")));
  EXPECT_EQ(json_of({"games"}).size(), 2U);
  EXPECT_EQ(json_of({"games", "remove", "1", "--yes"})["games"], 1);
  EXPECT_EQ(json_of({"games"}).size(), 1U);
}

TEST_F(LibraryCommands, PlayersAreAddedRenamedAndMerged) {
  import_club();
  EXPECT_EQ(json_of({"players", "add", "Arkwood, Pell"})["games"], 1);
  EXPECT_EQ(json_of({"players", "rename", "Arkwood, Pell", "Pell"})["name"], "Pell");
  EXPECT_EQ(json_of({"players", "add-name", "Pell", "Oddleby, Mirek"})["games"], 2);
  EXPECT_EQ(json_of({"players", "remove-name", "Pell", "Oddleby, Mirek"})["games"], 1);
  EXPECT_EQ(json_of({"players", "merge", "Jane Doe", "Pell"})["names"].size(), 3U);
  EXPECT_EQ(run({"players", "remove", "Jane Doe", "--yes"}).exit_code, 0);
  EXPECT_EQ(json_of({"players"}), json::array());
  EXPECT_EQ(json_of({"games"}).size(), 2U);
}

TEST_F(LibraryCommands, NamesCannotCommandTheTerminal) {
  ASSERT_EQ(run({"import", "-"}, {},
                "[White \"a\xc2\x9b"
                "2Jb\"]\n1. e4 *")
                .exit_code,
            0);
  EXPECT_THAT(run({"games"}).out, AllOf(HasSubstr("2Jb"), Not(HasSubstr("\xc2\x9b"))));
}

TEST_F(LibraryCommands, BothSitesOfOnePersonInTheCorpusAreOnePlayer) {
  const auto folder = test::corpus_path("games");
  if (!folder) {
    GTEST_SKIP() << "TAKEBACK_CORPUS is not set";
  }
  const json first = json_of({"import", *folder / "b-lichess.pgn"});
  const json second = json_of({"import", *folder / "b-chesscom.pgn"});
  EXPECT_EQ(first["imported"].get<int>() + first["skipped_count"].get<int>(), 2110);
  EXPECT_EQ(second["imported"], 1790);
  EXPECT_EQ(json_of({"import", *folder / "b-lichess.pgn", *folder / "b-chesscom.pgn"})["imported"], 0);
  const json players = json_of({"players"});
  ASSERT_EQ(players.size(), 1U);
  EXPECT_EQ(players[0]["games"], first["imported"].get<int>() + 1790);
}

}  // namespace
}  // namespace takeback::cli
