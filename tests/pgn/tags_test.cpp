#include <map>

#include <gtest/gtest.h>

#include "pgn/comment.hpp"
#include "reading.hpp"

namespace takeback::pgn {
namespace {

using namespace std::chrono_literals;
using chess::RelativeScore;
using game::Result;

game::Game tagged(const std::string& tags) { return read_game(tags + "\n1. e4 *").value(); }
game::Ply commented(const std::string& comment) { return read_game("1. e4 e5 " + comment + " *").value().plies.back(); }

TEST(Tags, ValuesRunToTheirLastQuote) {
  const std::map<std::string, std::string> events{
      {R"([Event "The \"Big\" \\ Open"])", R"(The "Big" \ Open)"},
      {R"([Event "The "Big" Open"])", R"(The "Big" Open)"},
      {R"([Event "The ["Big"] Open"])", R"(The ["Big"] Open)"},
      {R"([Event "C:\games\"])", R"(C:\games\)"},
      {R"([Event "Open {A}; 1-0"] [Round "2"])", "Open {A}; 1-0"},
      {R"([ event  " Open " ])", "Open"},
      {R"([Event"Open"])", "Open"},
      {"[Event “Open”]", "Open"},
      {"[Event Spring Open]", "Spring Open"},
      {"[Event 'Open']", "Open"},
      {R"([Event ""Open""])", "Open"},
      {"[Event &quot;Open&quot;]", "Open"},
      {"[Event \"Spring\r\nOpen\"]", "Spring Open"},
      {"[Event \"Open\"", "Open"},
      {"[Event \"Open]", "Open"},
      {"[Event \"Caf\xE9 \x93\x41\x94\"]", "Café “A”"},
      {"[Event \"?\"]", ""},
  };
  for (const auto& [tag, event] : events) {
    const game::Game game = tagged(tag + "\n[Black \"B\"]");
    EXPECT_EQ(game.header.event, event) << tag;
    EXPECT_EQ(game.header.players.black.name, "B") << tag;
  }
}

TEST(Tags, ABlankLineOrARepeatAmongThemSplitsNothing) {
  EXPECT_EQ(outline("[Event \"E\"]\n\n[White \"A\"]\n[ECO \"B00\"]\n[ECO \"C20\"]\n\n1. e4 *"), "e4");
  EXPECT_EQ(tagged("[White \"A\"]\n[ECO \"B00\"]\n[ECO \"C20\"]").tags, (std::vector<game::Tag>{{"ECO", "C20"}}));
}

TEST(Tags, ADateKeepsOnlyWhatIsSure) {
  const std::map<std::string, std::optional<game::Date>> dates{
      {"2024.02.09", game::Date{2024, 2, 9}},
      {"2024/2/9", game::Date{2024, 2, 9}},
      {"2024-02-09T10:00:00Z", game::Date{2024, 2, 9}},
      {"09.02.2024", game::Date{2024, 2, 9}},
      {"29/02/2024", game::Date{2024, 2, 29}},
      {"2/29/2024", game::Date{2024, 2, 29}},
      {"09/02/2024", game::Date{2024}},
      {"2024.02.??", game::Date{2024, 2}},
      {"2023.02.29", std::nullopt},
      {"????.??.??", std::nullopt},
      {"spring", std::nullopt},
  };
  for (const auto& [text, date] : dates) {
    EXPECT_EQ(tagged("[Date \"" + text + "\"]").header.date, date) << text;
  }
  EXPECT_EQ(tagged(R"([Date "2024.02.09"] [UTCDate "2024.02.10"] [UTCTime "01:02:03"])").header.date,
            (game::Date{2024, 2, 10, 3723s}));
}

TEST(Tags, MayHaveTheSpacesAndDashesOfAWordProcessor) {
  const game::Game game = tagged(
      "[Variant \"From\u00A0Position\"] [Date \"2024–02–09\"] [WhiteElo \"1850\u00A0\"]"
      "[FEN \"4k3/8/8/8/8/8/4P3/4K3\u00A0w\u00A0–\u00A0–\"]");
  EXPECT_EQ(game.start, test::position("4k3/8/8/8/8/8/4P3/4K3 w - -"));
  EXPECT_EQ(game.header.date, (game::Date{2024, 2, 9}));
  EXPECT_EQ(game.header.players.white.rating, 1850);
}

TEST(Tags, OddRatingsAreUnknown) {
  const std::map<std::string, std::optional<int>> ratings{
      {"1850", 1850}, {"1500?", 1500}, {"0", std::nullopt}, {"-", std::nullopt}, {"99999", std::nullopt}};
  for (const auto& [text, rating] : ratings) {
    EXPECT_EQ(tagged("[BlackElo \"" + text + "\"]").header.players.black.rating, rating) << text;
  }
}

TEST(Tags, NameTheGameOnItsSite) {
  EXPECT_EQ(tagged(R"([Site "https://lichess.org/aB3dE5gH"])").header.origin->id, "aB3dE5gH");
  EXPECT_EQ(tagged(R"([Site "lichess.org"] [GameId "aB3dE5gH"])").header.origin->id, "aB3dE5gH");
  const std::string chesscom = R"([Site "Chess.com"] [Link "https://www.chess.com/game/daily/12"])";
  EXPECT_EQ(tagged(chesscom).header.origin->id, "daily/12");
  EXPECT_EQ(tagged(chesscom + R"([Event "Play vs Coach"])").header.origin, game::Origin{game::Site::chesscom});
  EXPECT_EQ(tagged(R"([Site "Nethercombe"])").tag("Site"), "Nethercombe");
}

TEST(Tags, Chess960NeedsNoTagWhereTheStartShowsIt) {
  EXPECT_EQ(tagged(R"([FEN "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1"])").start.variant(),
            chess::Variant::chess960);
  EXPECT_EQ(tagged(R"([FEN "4k3/8/8/8/8/8/4P3/5K1R w K - 0 30"])").start,
            test::position("4k3/8/8/8/8/8/4P3/5K1R w - - 0 30"));
}

TEST(Results, HaveManySpellings) {
  const std::map<std::string, Result> results{
      {"1-0", Result::white_wins}, {"1:0", Result::white_wins},       {"1 - 0", Result::white_wins},
      {"0–1", Result::black_wins}, {"0\x96\x31", Result::black_wins}, {"1/2-1/2", Result::draw},
      {"½-½", Result::draw},       {"\xBD-\xBD", Result::draw},       {"½ – ½", Result::draw},
      {"0.5-0.5", Result::draw},   {"0,5:0,5", Result::draw},         {"1/2", Result::draw},
      {"*", Result::unknown},
  };
  for (const auto& [text, result] : results) {
    EXPECT_EQ(outline("1. e4 e5 " + text + " d4 d5"), "e4 e5 | d4 d5") << text;
    EXPECT_EQ(read_game("1. e4 e5 " + text).value().header.result, result) << text;
    EXPECT_EQ(tagged("[Result \"" + text + "\"]").header.result, result) << text;
  }
}

TEST(Results, ThatDisagreeAreUnknownUnlessTheBoardDecides) {
  EXPECT_EQ(read_game("[Result \"1-0\"] 1. e4 0-1").value().header.result, Result::unknown);
  EXPECT_EQ(read_game("[Result \"1-0\"] 1. f3 e5 2. g4 Qh4# 1-0").value().header.result, Result::black_wins);
}

TEST(Results, ADoubleForfeitIsNoCastling) {
  EXPECT_EQ(outline("[Result \"0-0\"] 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 0-0"), "e4 e5 Nf3 Nc6 Bc4 Bc5");
  EXPECT_EQ(outline("[Result \"0-0\"] 0-0"), "no_moves");
}

TEST(Comments, GiveTimes) {
  EXPECT_EQ(commented("{[%clk 1:02:03]}").clock, 1h + 2min + 3s);
  EXPECT_EQ(commented("{ [%clk\r\n0:00:09.25] }").clock, 9'250ms);
  EXPECT_EQ(commented("[%clk 0:02:58,6]").clock, 178'600ms);
  EXPECT_EQ(commented("{[%emt 0:0:4]}").elapsed, 4s);
  for (const std::string odd : {"", "-0:00:01", "soon", "1:2:3:4", "0::1", "99999999999999999999"}) {
    EXPECT_EQ(commented("{[%clk " + odd + "]}").clock, std::nullopt) << odd;
  }
}

TEST(Comments, GiveEvaluationsFromWhitesSideAfterBlacksMoveToo) {
  const std::map<std::string, RelativeScore> evals{
      {"0.29", RelativeScore::from_centipawns(29)},
      {"-1", RelativeScore::from_centipawns(-100)},
      {"+1.5,20", RelativeScore::from_centipawns(150)},
      {"-35,18", RelativeScore::from_centipawns(-35)},
      {"#3", RelativeScore::mating_in(3)},
      {"#-2,30", RelativeScore::mated_in(2)},
  };
  for (const auto& [text, score] : evals) {
    EXPECT_EQ(commented("{[%eval " + text + "]}").eval, chess::Score(chess::Color::white, score)) << text;
  }
  for (const std::string odd : {"", "#0", "nan", "32767,1"}) {
    EXPECT_EQ(commented("{[%eval " + odd + "]}").eval, std::nullopt) << odd;
  }
}

TEST(Comments, MayHaveTheSpacesAndDashesOfAWordProcessor) {
  const game::Ply ply = commented(
      "{\u00A0[%eval\u00A0−1.5]\u00A0[%clk\xA0"
      "0:01:00]\u00A0c5\u00A0was\u00A0best.\u00A0–\u00A0}");
  EXPECT_EQ(ply.eval, chess::Score(chess::Color::white, RelativeScore::from_centipawns(-150)));
  EXPECT_EQ(ply.clock, 60s);
  EXPECT_EQ(ply.comment, "c5 was best. –");
}

TEST(Comments, KeepTheirTextWithoutCommands) {
  EXPECT_EQ(commented("{ A [%cal Ge2e4]good\r\n move } (1... c5 {not this}) ; M\xFC\x64\x65\n").comment,
            "A good move Müde");
}

TEST(Comments, GiveTheMoveThatLichessPrefers) {
  const game::Ply ply = commented("{ (0.2 → 0.9) Inaccuracy. c5 was best. } { [%eval 0.9] } {Mine.}");
  EXPECT_EQ(ply.better, test::move(test::history("e4").current(), "c5"));
  EXPECT_EQ(without_verdict(ply.comment), "Mine.");
  EXPECT_EQ(without_verdict("I thought that c5 was best."), "I thought that c5 was best.");
}

}  // namespace
}  // namespace takeback::pgn
