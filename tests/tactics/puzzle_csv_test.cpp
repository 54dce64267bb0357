#include "tactics/puzzle_csv.hpp"

#include <gtest/gtest.h>

#include "support/chess.hpp"

namespace takeback::tactics {
namespace {

base::Message fault_of(std::string_view row) {
  const auto puzzle = PuzzleColumns().read(row);
  return puzzle ? base::Message{} : puzzle.error();
}

TEST(PuzzleCsv, TheFirstMoveIsTheOpponents) {
  const PuzzleRow puzzle = PuzzleColumns().read("a1,7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1,h8g8 a1a8,600,mate\r").value();
  EXPECT_EQ(puzzle.id, "a1");
  EXPECT_EQ(puzzle.solution.lead_in().value().to, test::square("g8"));
  EXPECT_EQ(puzzle.solution.size(), 1U);
  EXPECT_TRUE(puzzle.solution.mates());
}

TEST(PuzzleCsv, FindsTheColumnsByNameAndReadsQuotedFields) {
  const PuzzleColumns columns = PuzzleColumns::from_header(R"(Note,"Moves",fen,PuzzleId)").value();
  const auto puzzle = columns.read(R"("one, two","h8g8 a1a8",7k/5ppp/8/8/8/8/8/R5K1 b,"say ""mate""")");
  EXPECT_EQ(puzzle.value().id, R"(say "mate")");
  EXPECT_FALSE(PuzzleColumns::from_header("PuzzleId,FEN,Rating"));
}

TEST(PuzzleCsv, ReadsChess960Castling) {
  EXPECT_TRUE(
      PuzzleColumns().read("a,1k6/8/8/8/8/8/8/1K4R1 b G - 0 1,b8a8 b1g1").value().solution[0].move.is_castling());
}

TEST(PuzzleCsv, NamesWhatIsWrongWithARow) {
  EXPECT_EQ(fault_of("a,7k/8/8/8/8/8/8/R5K1 b").key, "motifs.too_few_fields");
  EXPECT_EQ(fault_of("a,8/8/8/8/8/8/8/R5K1 b,h8g8 a1a8").key, "motifs.bad_fen");
  EXPECT_EQ(fault_of("a,7k/8/8/8/8/8/8/R5K1 b,h8g8").key, "motifs.too_few_moves");
  EXPECT_EQ(fault_of("a,7k/8/8/8/8/8/8/R5K1 b,h8g8 a1b2"),
            (base::Message{"motifs.illegal_move", {{"number", 2}, {"move", "a1b2"}}}));
}

}  // namespace
}  // namespace takeback::tactics
