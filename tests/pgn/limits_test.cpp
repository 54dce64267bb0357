#include "game/limits.hpp"

#include <gtest/gtest.h>

#include "reading.hpp"

namespace takeback::pgn {
namespace {

namespace limits = game::limits;

std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  for (; times > 0; --times) {
    all += text;
  }
  return all;
}

/// The first game is read; the second is refused once, and the game after it is not harmed.
void expect_limit_between(const std::string& largest, const std::string& too_large, const std::string& key) {
  const auto games = read_all(largest + " *\n\n" + too_large + " *\n\n[White \"Next\"]\n1. d4 *");
  ASSERT_EQ(games.size(), 3U);
  EXPECT_TRUE(games[0].has_value());
  EXPECT_EQ(games[1].error().reason, game::SkipReason::too_large);
  EXPECT_EQ(games[1].error().message.key, key);
  EXPECT_EQ(games[2].value().header.players.white.name, "Next");
}

TEST(Limits, Moves) {
  const std::string longest = repeated("Nf3 Nf6 Ng1 Ng8 ", limits::plies / 4);
  expect_limit_between(longest, longest + "e4", "pgn.too_many_moves");
}

TEST(Limits, Comments) {
  const std::string longest(limits::comment_bytes, 'x');
  expect_limit_between("1. e4 {" + longest + "}", "1. e4 {" + longest + "x} e5", "pgn.comment_too_large");
  expect_limit_between("1. e4 ;" + longest + "\n", "1. e4 ;" + repeated(longest, 4) + "\n", "pgn.comment_too_large");
  expect_limit_between("1. e4", "1. e4 {" + repeated(longest, 4), "pgn.comment_too_large");
}

TEST(Limits, Nesting) {
  const auto nested = [](std::size_t depth) { return "1. e4 " + repeated("(1. d4 ", depth) + std::string(depth, ')'); };
  expect_limit_between(nested(limits::line_depth), nested(limits::line_depth + 1), "pgn.lines_too_deep");
}

TEST(Limits, Tags) {
  const auto with_value = [](std::size_t size) { return "[Event \"" + std::string(size, 'x') + "\"]\n1. e4"; };
  expect_limit_between(with_value(limits::tag_bytes), with_value(limits::tag_bytes + 1), "pgn.tag_too_large");
  expect_limit_between("1. e4", with_value(3 * limits::mebibyte), "pgn.tag_too_large");
  const auto with_tags = [](std::size_t count) { return "[A \"\"]" + repeated("[B \"\"]", count - 1) + "1. e4"; };
  expect_limit_between(with_tags(limits::tags), with_tags(limits::tags + 1), "pgn.too_many_tags");
}

TEST(Limits, WholeGame) {
  const std::string comment = "{" + std::string(limits::comment_bytes, ' ') + "}";
  expect_limit_between("1. e4", "1. e4" + repeated(comment, limits::game_bytes / limits::comment_bytes),
                       "pgn.game_too_large");
}

TEST(Streaming, GamesAcrossManyRefillsAreAllTheSame) {
  const std::string text = "[White \"Zoë\"]\r\n1. e4 {[%clk 0:01:00] " + std::string(997, 'x') + "} e5 2. ♘f3 ½-½\r\n";
  const auto games = read_all(repeated(text, 5'000));
  EXPECT_EQ(std::ranges::count(games, read_game(text).value()), 5'000);
}

}  // namespace
}  // namespace takeback::pgn
