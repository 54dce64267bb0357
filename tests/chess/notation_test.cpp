#include <gtest/gtest.h>

#include "chess/san.hpp"
#include "chess/uci.hpp"
#include "support/chess.hpp"

namespace takeback::chess {
namespace {

constexpr std::string_view both_may_castle = "r3k2r/8/8/8/8/8/8/R3K2R b KQkq -";

std::string san_of(std::string_view fen, std::string_view uci) {
  const Position position = test::position(fen);
  return to_san(position, parse_uci(position, uci).value());
}

/// The move in UCI, or why there is none.
std::string meaning_of(std::string_view fen, std::string_view san) {
  const auto move = parse_san(test::position(fen), san);
  constexpr std::array errors{"malformed", "illegal", "ambiguous"};
  return move ? to_uci(*move, Variant::standard) : errors.at(static_cast<std::size_t>(move.error()));
}

TEST(San, TellsPiecesApartByFileThenRankThenBoth) {
  constexpr std::string_view queens = "8/k7/8/8/4Q2Q/8/8/K6Q w - -";
  EXPECT_EQ(san_of(queens, "e4e1"), "Qee1");
  EXPECT_EQ(san_of(queens, "h1e1"), "Q1e1");
  EXPECT_EQ(san_of(queens, "h4e1"), "Qh4e1");
}

TEST(San, LeavesOutWhatAPinMakesNeedless) { EXPECT_EQ(san_of("4k1n1/8/2n5/1B6/8/8/8/4K3 b - -", "g8e7"), "Ne7"); }

TEST(San, WritesSpecialMoves) {
  EXPECT_EQ(san_of(both_may_castle, "e8g8"), "O-O");
  EXPECT_EQ(san_of(both_may_castle, "e8c8"), "O-O-O");
  EXPECT_EQ(san_of("4k3/8/8/8/3Pp3/8/8/4K3 b - d3", "e4d3"), "exd3");
  EXPECT_EQ(san_of("4k3/8/8/8/8/4K3/6p1/5R2 b - -", "g2f1n"), "gxf1=N+");
  EXPECT_EQ(san_of("6k1/5ppp/8/8/8/8/8/R3K3 w - -", "a1a8"), "Ra8#");
}

TEST(San, ReadsAnyTextThatFitsExactlyOneMove) {
  constexpr std::string_view pinned_knight = "4k1n1/8/2n5/1B6/8/8/1p6/4K3 b - -";
  for (const std::string_view text : {"Ne7", "Nge7", "Ng8e7", "Ng8-e7", "g8e7", "Ne7+!?"}) {
    EXPECT_EQ(meaning_of(pinned_knight, text), "g8e7") << text;
  }
  for (const std::string_view text : {"b1=R", "b1R", "b1(R)", "b2b1r"}) {
    EXPECT_EQ(meaning_of(pinned_knight, text), "b2b1r") << text;
  }
  EXPECT_EQ(meaning_of(both_may_castle, "0-0-0"), "e8c8");
}

TEST(San, KeepsTheBishopAndTheBPawnApart) {
  constexpr std::string_view fen = "4k3/8/8/8/2p5/1P1B4/8/4K3 w - -";
  EXPECT_EQ(meaning_of(fen, "bxc4"), "b3c4");
  EXPECT_EQ(meaning_of(fen, "Bxc4"), "d3c4");
}

TEST(San, SaysWhyATextIsNoMove) {
  constexpr std::string_view knights = "4k3/8/8/8/8/5N2/8/1N2K3 w - -";
  EXPECT_EQ(meaning_of(knights, "Nd2"), "ambiguous");
  EXPECT_EQ(meaning_of(knights, "Ne2"), "illegal");
  EXPECT_EQ(meaning_of(knights, "O-O"), "illegal");
  EXPECT_EQ(meaning_of(knights, "Sd4"), "malformed");
  EXPECT_EQ(meaning_of(knights, ""), "malformed");
}

TEST(Uci, CastlingIsKingTakesRookOnlyInChess960) {
  const Position standard = test::position(both_may_castle);
  EXPECT_EQ(parse_uci(standard, "e8h8"), parse_uci(standard, "e8g8"));

  const Position shuffled = test::position("5k1r/8/8/8/8/8/8/4K3 b k -", Variant::chess960);
  EXPECT_EQ(to_uci(test::move(shuffled, "O-O"), Variant::chess960), "f8h8");
  EXPECT_EQ(to_san(shuffled, parse_uci(shuffled, "f8g8").value()), "Kg8");
}

TEST(Uci, APromotionMustNameItsPiece) { EXPECT_FALSE(parse_uci(test::position("4k3/P7/8/8/8/8/8/4K3 w - -"), "a7a8")); }

}  // namespace
}  // namespace takeback::chess
