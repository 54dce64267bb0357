#include "pgn/writer.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "base/hash.hpp"
#include "game/link.hpp"
#include "reading.hpp"

namespace takeback::pgn {
namespace {

using namespace std::chrono_literals;
using chess::RelativeScore;

TEST(Writer, WritesTheExportFormat) {
  game::Game game = test::game_of("Rd8 Rxd8+ Bxd8", test::position("r5k1/4bppp/8/8/8/8/5PPP/3R2K1 b - - 3 23"));
  game.header = {.players = {{"Zoë \"Z\"", 1850}, {}}, .result = game::Result::draw, .date = game::Date{2025, 3}};
  game.plies[0].clock = 61'500ms;
  game.plies[0].eval = chess::Score(chess::Color::black, RelativeScore::from_centipawns(5));
  game.plies[2].eval = chess::Score(chess::Color::black, RelativeScore::mating_in(9));
  const auto side_line = test::history("Kf8 Kf1 Ke8", game.start);

  EXPECT_EQ(write_game(game, {"Adjourned.", {{6, "Passive.", {side_line.moves().begin(), side_line.moves().end()}}}}),
            R"([Event "?"]
[Site "?"]
[Date "2025.03.??"]
[Round "?"]
[White "Zoë \"Z\""]
[Black "?"]
[Result "1/2-1/2"]
[WhiteElo "1850"]
[SetUp "1"]
[FEN "r5k1/4bppp/8/8/8/8/5PPP/3R2K1 b - - 3 23"]

{ Adjourned. } 23... Rd8 $6 { [%eval -0.05] [%clk 0:01:01.5] Passive. }
(23... Kf8 24. Kf1 Ke8) 24. Rxd8+ Bxd8 { [%eval #-9] } 1/2-1/2

)");
}

TEST(Writer, TextCannotBreakOut) {
  game::Game game = test::game_of("e4 e5");
  game.header.event = "\"]\n[FEN \"8/8\"]\\";
  game.plies[0].comment = "} d5 { [%clk 0:00:01]\n%";
  const game::Game again = read_game(write_game(game)).value();
  EXPECT_EQ(again.moves(), game.moves());
  EXPECT_EQ(again.header.event, "\"] [FEN \"8/8\"]\\");
  EXPECT_EQ(again.plies[0].comment, ") d5 ( [ %clk 0:00:01] %");
  EXPECT_EQ(again.plies[0].clock, std::nullopt);
}

game::Game random_game(std::uint64_t seed) {
  const auto draw = [&seed](int bound) { return static_cast<int>((seed = base::scramble(seed)) % bound); };
  const chess::Position start = draw(2) == 0 ? chess::Position() : test::random_chess960_start(seed);
  const chess::History history = test::random_history(seed, 1 + draw(200), start);
  game::Game game{.tags = {{"Termination", "Normal"}}, .start = start};
  for (const chess::Move move : history.moves()) {
    const RelativeScore score =
        draw(5) == 0 ? RelativeScore::mating_in(1 + draw(30)) : RelativeScore::from_centipawns(draw(3'000));
    game.plies.push_back({.move = move,
                          .clock = std::chrono::milliseconds(draw(10'000'000)),
                          .elapsed = draw(2) == 0 ? std::nullopt : std::optional(std::chrono::seconds(draw(100))),
                          .eval = chess::Score(chess::colors.at(draw(2)), score),
                          .comment = draw(4) == 0 ? "50% sure; 1-0 (or not) [really] Müde" : ""});
  }
  game.header.result = static_cast<game::Result>(draw(4));
  if (history.current().is_checkmate()) {
    game.header.result = history.plies() % 2 == 1 ? game::Result::white_wins : game::Result::black_wins;
  }
  game.header.date = game::Date::at(std::chrono::sys_seconds(std::chrono::seconds(draw(2'000'000'000))));
  game.header.origin = game::parse_game_link(draw(2) == 0 ? "lichess.org/aB3dE5gH" : "chess.com/game/live/12");
  return game;
}

RC_GTEST_PROP(Writer, AGameSurvivesWritingAndReading, (std::uint64_t seed)) {
  const game::Game game = random_game(seed);
  RC_ASSERT(read_game(write_game(game)).value() == game);
}

RC_GTEST_PROP(Writer, AnyNameSurvives, ()) {
  game::Game game = test::game_of("e4");
  game.header.players.white.name =
      "x" + *rc::gen::container<std::string>(rc::gen::elementOf(std::string("\"\\[]{}; a"))) + "x";
  RC_ASSERT(read_game(write_game(game)).value() == game);
}

RC_GTEST_PROP(Writer, AGameOfASiteThatIsCutIsNeverTakenForWhole, (std::uint64_t seed)) {
  const game::Game game = random_game(seed);
  RC_PRE(game.header.result != game::Result::unknown);
  const std::string text = write_game(game);
  const auto cut = read_game(text.substr(0, *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()))));
  if (cut) {
    RC_ASSERT(cut->moves() == game.moves());
  }
}

}  // namespace
}  // namespace takeback::pgn
