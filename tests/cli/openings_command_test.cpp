#include "cli/program_run.hpp"

namespace takeback::cli {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

/// Ann scores 5 of 8 in the Queen's Gambit, loses to the Englund Gambit, and loses once as Black.
std::string opening_games() {
  std::string text;
  const auto add = [&](std::string_view sides, std::string_view moves) {
    text.append(sides).append(" [Round \"" + std::to_string(text.size()) + "\"]\n").append(moves).append("\n\n");
  };
  for (int game = 0; game < 8; ++game) {
    add(R"([White "Ann"] [Black "Bob"])", game < 5 ? "1. d4 d5 2. c4 e6 1-0" : "1. d4 d5 2. c4 e6 0-1");
  }
  add(R"([White "Ann"] [Black "Cy"])", "1. d4 e5 2. dxe5 Nc6 3. Nf3 Qe7 4. Bf4 Qb4+ 5. Bd2 Qxb2 6. Bc3 Bb4 0-1");
  add(R"([White "Di"] [Black "Ann"])", "1. e4 e5 1-0");
  return text;
}

class OpeningCommands : public test::ProgramTest {
protected:
  void SetUp() override { ASSERT_EQ(json_of({"import", file("ann.pgn", opening_games())})["imported"], 10); }
};

TEST_F(OpeningCommands, TheTableGivesShareScoreAndGrade) {
  const nlohmann::json row = json_of({"openings"})["openings"][0];
  EXPECT_EQ(row["family"], "Queen's Gambit Declined");
  EXPECT_EQ(row["share"], 0.8);
  EXPECT_EQ(row["results"]["score"], 0.625);
  EXPECT_EQ(row["results"]["grade"], "B");
  EXPECT_EQ(row["results"]["gap"], 6.94) << "against 5 of 9 as White";
  EXPECT_EQ(row["leaves_book_at"], 3);
  EXPECT_THAT(run({"openings"}).out, ContainsRegex("Queen's Gambit Declined +8 +80%"));
  EXPECT_THAT(json_of({"openings", "--color", "black"})["openings"], testing::SizeIs(1));
}

TEST_F(OpeningCommands, TheTreeTakesMovesAndRefusesAnIllegalOne) {
  EXPECT_THAT(run({"openings", "tree", "d4"}).out, ContainsRegex("e5 +1 +Englund Gambit"));
  EXPECT_EQ(json_of({"openings", "tree", "e2e4", "--color", "black"})["games"], 1);
  const test::Outcome refused = run({"openings", "tree", "d4", "d4"});
  EXPECT_EQ(refused.exit_code, 1);
  EXPECT_THAT(refused.err, HasSubstr("d4"));
  EXPECT_THAT(run({"openings", "errors"}).out, HasSubstr("takeback analyze"));
}

TEST_F(OpeningCommands, TrapsNeedNoAnalysis) {
  EXPECT_EQ(json_of({"traps"})["items"][0]["id"], "englund");
  EXPECT_THAT(run({"traps", "englund"}).out, ContainsRegex("Ann +Cy +Fell for it"));
  EXPECT_THAT(run({"review", "9"}).out, HasSubstr("White fell for it with 6. Bc3, and was punished"));
  EXPECT_EQ(run({"traps", "unheard_of"}).exit_code, 1);
}

}  // namespace
}  // namespace takeback::cli
