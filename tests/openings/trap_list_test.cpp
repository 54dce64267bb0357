#include "openings/trap_list.hpp"

#include <stdexcept>
#include <string>

#include <gmock/gmock.h>

#include "openings/book.hpp"
#include "support/chess.hpp"

namespace takeback::openings {
namespace {

const std::string fool = "trap fool white\nat f3 e5\ndefence e4 Nc3\nfall g4 Qh4#\n";

TEST(TrapList, FindsATrapByItsPosition) {
  const std::string text = "# comment\n" + fool + "others-miss except d5\n";
  const TrapList list(text);
  const auto set = list.set_in(key_of(test::history("f3 e6 Nc3 e5 Nb1 Nc6 Nc3 Nb8 Nb1").current()));
  EXPECT_FALSE(set) << "the same men, with the other side to move";
  const Snare& snare = *list.set_in(key_of(test::history("Nc3 Nc6 f3 e5 Nb1 Nb8").current())).value().snare;
  EXPECT_THAT(snare.defences, testing::SizeIs(2));
  EXPECT_EQ(test::sans(chess::History(snare.position(), snare.falls.at(0).line())), "g4 Qh4#");
  EXPECT_THAT(snare.falls.at(0).spared, testing::SizeIs(1));
}

TEST(TrapList, RefusesWhatCannotBeRight) {
  for (const std::string& text : {
           std::string("trap fool black\nat f3 e5\ndefence e4\nfall g4 Qh4#"),  // The move is not the victim's.
           std::string("trap fool white\nat f3 e5\nfall g4 Qh4#"),
           std::string("trap fool white anywhere\nat f3 e5\ndefence e4\nfall g4 d5"),
           std::string("at f3 e5"),
           fool + "fall g4",
           fool + "also Qh5",
           fool + "punish Qh4#",
           fool + fool,
           fool + "trap twin white\nat f3 e5\ndefence e4\nfall g4 Qh4#",
       }) {
    EXPECT_THROW(TrapList{text}, std::invalid_argument) << text;
  }
}

TEST(Family, IsTheNameBeforeItsVariation) {
  const auto family = [](std::string_view moves) { return family_of(opening_of(test::game_of(moves)).value().name); };
  EXPECT_EQ(family("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"), "Sicilian Defense");
  EXPECT_EQ(family("e4 e5 Nf3 Nc6 Bb5"), "Ruy Lopez");
  EXPECT_EQ(family("e4 g6 d4 Bg7"), "Modern Defense");
  EXPECT_EQ(family("e4 e5 f4 d5"), "King's Gambit Declined");
  EXPECT_EQ(family("e4"), family("e4 e5"));
}

}  // namespace
}  // namespace takeback::openings
