#include "cli/program_run.hpp"

namespace takeback::cli {
namespace {

using testing::HasSubstr;

class EndgamesCommand : public test::ProgramTest {};

TEST_F(EndgamesCommand, OffersPawnEndingsToANewUser) {
  const test::Outcome shown = run({"endgames"});
  EXPECT_THAT(shown.out, HasSubstr("not enough results yet"));
  EXPECT_THAT(shown.out, HasSubstr("Focus: Pawn endings."));
  EXPECT_EQ(json_of({"endgames", "--endgame-aim", "80"})["aim"], 80);
  EXPECT_THAT(run({"endgames", "--family", "rook"}).out, HasSubstr("The Lucena position"));
  EXPECT_EQ(run({"endgames", "--family", "castle"}).exit_code, 2);
}

TEST_F(EndgamesCommand, JudgesAMove) {
  const std::string fen = "8/4k3/8/8/3KP3/8/8/8 w - - 0 1";
  EXPECT_EQ(run({"endgames", "judge", "--fen", fen, "--move", "Kd5"}).out,
            "1. Kd5 spoils the win.\nExact: this ending is solved in full.\n");
  EXPECT_EQ(json_of({"endgames", "judge", "--fen", fen})["best_line"][0]["san"], "Ke5");
}

TEST_F(EndgamesCommand, AWrongTablebaseFolderIsNamed) {
  const std::string missing = data() / "missing";
  for (const test::Words& command : {test::Words{"endgames"}, test::Words{"serve", "--port", "0"}}) {
    const test::Outcome refused = run(command, {"TAKEBACK_SYZYGY=" + missing});
    EXPECT_EQ(refused.exit_code, 2);
    EXPECT_THAT(refused.err, HasSubstr("The tablebase folder " + missing + " cannot be read"));
  }
  EXPECT_THAT(run({"doctor", "--syzygy", missing}).out, HasSubstr("cannot be read"));
}

}  // namespace
}  // namespace takeback::cli
