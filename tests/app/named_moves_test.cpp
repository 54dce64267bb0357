#include "app/coach/named_moves.hpp"

#include <gtest/gtest.h>

#include "support/chess.hpp"

namespace takeback::app {
namespace {

constexpr std::string_view kings_and_pawn = "8/4k3/8/8/3KP3/8/8/8 w";
/// Black's rook and knight can each take the pawn on d4, and the g-pawn is about to queen.
constexpr std::string_view crowded = "3r2k1/7p/2n5/8/3P4/8/1K4p1/R7 b";

/// The lines with a bar between them. Ke5 is the best move with kings and pawn; elsewhere it does not matter.
std::string named_in(std::string_view question, std::string_view fen, std::string_view language = "en") {
  const chess::History start(test::position(fen));
  const auto mentions = move_mentions(Question(question), start.current().turn(), text::catalogue_for(language));
  const chess::Move best =
      fen == kings_and_pawn ? test::move(start.current(), "Ke5") : start.current().legal_moves()[0];
  const NamedMoves named = named_moves(mentions, start, best);
  std::string text;
  for (const auto& line : named.lines) {
    chess::History played = start;
    for (const chess::Move move : line) {
      played.play(move);
    }
    text += (text.empty() ? "" : " | ") + test::sans(played);
  }
  return text + (named.has_illegal ? "(illegal)" : "") + (named.has_more ? "(more)" : "");
}

TEST(NamedMoves, InNotationHoweverItIsTyped) {
  for (const char* question :
       {"Why not Kd5?", "kd5", "is (1.Kd5!) good", "1. Kd5.", "d4d5", "Kd4-d5", "What of “KD5”?"}) {
    EXPECT_EQ(named_in(question, kings_and_pawn), "Kd5") << question;
  }
  EXPECT_EQ(named_in("Kd5 or e5?", kings_and_pawn), "Kd5 | e5");
  EXPECT_EQ(named_in("1...g1", crowded), "g1=Q");
  EXPECT_EQ(named_in("g1=N", crowded), "g1=N");
  EXPECT_EQ(named_in("Kd5, Kc5, Kc4, Kc3", kings_and_pawn), "Kd5 | Kc5 | Kc4(more)");
}

TEST(NamedMoves, InWords) {
  EXPECT_EQ(named_in("Can I push the pawn?", kings_and_pawn), "e5");
  EXPECT_EQ(named_in("Should my king go from d4 to c5?", kings_and_pawn), "Kc5");
  EXPECT_EQ(named_in("Should I take the pawn with the rook?", crowded), "Rxd4");
  EXPECT_EQ(named_in("knight takes on d4", crowded), "Nxd4");
  EXPECT_EQ(named_in("Can I take White's pawn?", crowded).size(), std::string_view("Nxd4 | Rxd4").size());
  EXPECT_EQ(named_in("Why not promote to a knight?", crowded), "g1=N");
  EXPECT_EQ(named_in("push the g-pawn", crowded), "g1=Q");
}

TEST(NamedMoves, InEveryLanguage) {
  EXPECT_EQ(named_in("Sxd4 oder mit dem Turm den Bauern schlagen?", crowded, "de"), "Nxd4 | Rxd4");
  EXPECT_EQ(named_in("¿Rf7 o tomar el peón con la torre?", crowded, "es"), "Kf7 | Rxd4");
  EXPECT_EQ(named_in("Rf8, ou le cavalier en e5 ?", crowded, "fr"), "Kf8 | Ne5");
  EXPECT_EQ(named_in("Крf7 или конь на е5?", crowded, "ru"), "Kf7 | Ne5");
}

TEST(NamedMoves, OfTheOpponentAreReplies) {
  EXPECT_EQ(named_in("What if Black plays Kd7?", kings_and_pawn), "Ke5 Kd7");
  EXPECT_EQ(named_in("After Kd5, what if his king goes to f6?", kings_and_pawn), "Kd5 | Kd5 Kf6");
  EXPECT_EQ(named_in("1. Kd5 Kd7 2. e5 Ke7", kings_and_pawn), "Kd5 | Kd5 Kd7 e5 Ke7");
}

TEST(NamedMoves, TellAnIllegalMoveFromNoMove) {
  for (const char* question : {"Kd6?", "Rook to a8", "Can I take the pawn?", "Can I castle?"}) {
    EXPECT_EQ(named_in(question, kings_and_pawn), "(illegal)") << question;
  }
  for (const char* question : {"Is my pawn on e4 weak?", "Is d6 a key square?", "Can I promote?", "1. ... ?"}) {
    EXPECT_EQ(named_in(question, kings_and_pawn), "") << question;
  }
}

}  // namespace
}  // namespace takeback::app
