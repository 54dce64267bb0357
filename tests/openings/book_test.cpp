#include "openings/book.hpp"

#include <stdexcept>

#include <gmock/gmock.h>

#include "chess/fen.hpp"
#include "openings/table.hpp"
#include "support/chess.hpp"

namespace takeback::openings {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string named(std::string_view moves, const chess::Position& start = {}) {
  const auto opening = opening_of(test::game_of(moves, start));
  return opening ? std::string(opening->eco) + " " + std::string(opening->name) : "none";
}

bool ends_in_book(std::string_view moves, const chess::Position& start = {}) {
  const chess::History history = test::history(moves, start);
  return is_book(history, history.plies());
}

chess::Position after(std::string_view moves) { return test::history(moves).current(); }

TEST(Book, NamesOpeningsAsLichessDoes) {
  EXPECT_EQ(named("e4 e5 Nf3 Nc6 Bc4"), "C50 Italian Game");
  EXPECT_EQ(named("e4 e5 Nf3 Nc6 Bc4 Bc5"), "C50 Italian Game: Giuoco Piano");
  EXPECT_EQ(named("e4 e5 Nf3 Nf6"), "C42 Petrov's Defense");
  EXPECT_EQ(named("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"), "B90 Sicilian Defense: Najdorf Variation");
  EXPECT_EQ(named("d4 Nf6 c4 g6 Nc3 d5"), "D80 Grünfeld Defense");
  EXPECT_EQ(named("e4 e5 f4 exf4 Bc4"), "C33 King's Gambit Accepted: Bishop's Gambit");
}

TEST(Book, EveryFirstMoveHasAName) {
  for (const chess::Move move : chess::Position().legal_moves()) {
    EXPECT_TRUE(opening_of({.plies = {{.move = move}}})) << move;
  }
}

TEST(Book, KeepsTheLastNameAfterTheGameLeavesIt) {
  EXPECT_EQ(named("e4 e5 Nf3 Nc6 Bb5 Rb8 Rg1 Ra8"), "C60 Ruy Lopez");
  EXPECT_FALSE(ends_in_book("e4 e5 Nf3 Nc6 Bb5 Rb8"));
}

TEST(Book, FollowsTranspositionsEvenFromOutsideIt) {
  ASSERT_FALSE(ends_in_book("e3 e6 Be2 Be7 e4 e5 Nf3 Nc6"));
  EXPECT_EQ(named("e3 e6 Be2 Be7 e4 e5 Nf3 Nc6 Bc4 Bc5"), "C50 Italian Game: Giuoco Piano");
  EXPECT_TRUE(ends_in_book("e3 e6 Be2 Be7 e4 e5 Nf3 Nc6 Bc4 Bc5"));
}

TEST(Book, HoldsEveryPositionAlongALongLine) {
  const chess::History marshall = test::history(
      "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O c3 d5 exd5 Nxd5 Nxe5 Nxe5 Rxe5 c6 d4 Bd6 Re1 Qh4 g3 Qh3");
  for (std::size_t index = 1; index <= marshall.plies(); ++index) {
    EXPECT_TRUE(is_book(marshall, index)) << index;
  }
}

TEST(Book, DoesNotApplyToOtherStarts) {
  EXPECT_EQ(named("e5 Nf3 Nc6 Bb5", after("e4")), "none");
  EXPECT_FALSE(ends_in_book("e5", after("e4")));
  const auto chess960 = test::position(chess::to_fen({}), chess::Variant::chess960);
  EXPECT_EQ(named("e4", chess960), "none");
}

TEST(Book, AGameWithoutMovesHasNoOpening) { EXPECT_EQ(named(""), "none"); }

TEST(Table, RowsContinueTheRowAbove) {
  const Table table("# comment\n0\te4 e5\tC20\tOpen\n2\tNf3 Nc6\n1\tc5\tB20\tSicilian\n");
  EXPECT_EQ(table.depth(), 4);
  EXPECT_EQ(table.name_of(after("e4 e5")), (Opening{"C20", "Open"}));
  EXPECT_EQ(table.name_of(after("e4 c5")), (Opening{"B20", "Sicilian"}));
  EXPECT_TRUE(table.contains(after("e4 e5 Nf3")));
  EXPECT_FALSE(table.name_of(after("e4 e5 Nf3")));
  EXPECT_FALSE(table.contains(after("d4")));
}

TEST(Table, AnUnnamedLineLeavesANameAlone) {
  const Table table("0\td4 e6 e4\tC00\tFrench\n0\te4 e6 d4\n");
  EXPECT_EQ(table.name_of(after("e4 e6 d4")), (Opening{"C00", "French"}));
}

TEST(Table, QuotesARowThatItRefuses) {
  for (const char* row : {"0\te5", "1\te5", "x\te4", "0", "0\te4\tB00"}) {
    EXPECT_THAT([&] { return Table(row); }, ThrowsMessage<std::invalid_argument>(HasSubstr(row)));
  }
}

}  // namespace
}  // namespace takeback::openings
