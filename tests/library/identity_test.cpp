#include "library/identity.hpp"

#include <gtest/gtest.h>

#include "support/chess.hpp"

namespace takeback::library {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t miniature = 7;
constexpr std::size_t long_game = 80;

game::Header club_header() {
  return {.players = {.white = {.name = "Doe, Jane"}, .black = {.name = "Roe, Rick"}},
          .result = game::Result::white_wins,
          .date = game::Date::parse("2025.03.09"),
          .event = "Club championship",
          .round = "3"};
}

bool is_same_after(const std::function<void(game::Header&)>& change, std::size_t plies = miniature) {
  game::Header other = club_header();
  change(other);
  const bool same = is_same_game(club_header(), other, plies);
  EXPECT_EQ(is_same_game(other, club_header(), plies), same);
  return same;
}

TEST(Identity, AnotherSpellingOrLessDetailIsTheSameGame) {
  EXPECT_TRUE(is_same_after([](auto& header) { header.players.white.name = "doe,J"; }));
  EXPECT_TRUE(is_same_after([](auto& header) { header.event = "Club Ch."; }));
  EXPECT_TRUE(is_same_after([](auto& header) { header.date = game::Date::parse("2025.??.??"); }));
  EXPECT_TRUE(is_same_after([](auto& header) { header.result = game::Result::unknown; }));
}

TEST(Identity, TheSameMovesInOtherCircumstancesAreAnotherGame) {
  EXPECT_FALSE(is_same_after([](auto& header) { header.players.black.name = "Poe, Pat"; }, long_game));
  EXPECT_FALSE(is_same_after([](auto& header) { std::swap(header.players.white, header.players.black); }));
  EXPECT_FALSE(is_same_after([](auto& header) { header.date = game::Date::parse("2025.03.10"); }));
  EXPECT_FALSE(is_same_after([](auto& header) { header.round = "4"; }));
  EXPECT_FALSE(is_same_after([](auto& header) { header.result = game::Result::draw; }));
}

TEST(Identity, BareMovesMatchANamedGameOnlyIfTheyAreMany) {
  const auto strip = [](game::Header& header) { header = {}; };
  EXPECT_FALSE(is_same_after(strip, miniature));
  EXPECT_TRUE(is_same_after(strip, long_game));
}

TEST(Identity, SiteIdsDecideWhereBothHaveOne) {
  game::Header one = club_header();
  one.origin = {.site = game::Site::lichess, .id = "aaaaaaaa"};
  game::Header rematch = one;
  rematch.origin = {.site = game::Site::lichess, .id = "bbbbbbbb"};
  EXPECT_FALSE(is_same_game(one, rematch, long_game));
  EXPECT_TRUE(is_same_game(one, {.origin = one.origin}, miniature));
}

TEST(Identity, AShortGameOnOtherClocksIsAnotherGame) {
  const auto timed = [](std::string control, std::optional<std::chrono::milliseconds> clock) {
    game::Game game = test::game_of("e4 e5");
    game.header.time_control = std::move(control);
    game.plies[1].clock = clock;
    return game;
  };
  EXPECT_TRUE(are_timed_differently(timed("180+2", {}), timed("900+10", {})));
  EXPECT_TRUE(are_timed_differently(timed("180", 178s), timed("180", 171s)));
  EXPECT_FALSE(are_timed_differently(timed("180", 178s), timed("180+0", 178'400ms)));
  EXPECT_FALSE(are_timed_differently(timed("180", 178s), timed("", {})));
}

TEST(Identity, OnlyAnUnfinishedGameMayGoOn) {
  game::Game start = test::game_of("e4 e5");
  EXPECT_TRUE(is_same_or_unfinished(start, test::game_of("e4 e5 Nf3")));
  EXPECT_FALSE(is_same_or_unfinished(start, test::game_of("e4 c5 Nf3")));
  start.header.result = game::Result::draw;
  EXPECT_FALSE(is_same_or_unfinished(test::game_of("e4 e5 Nf3"), start));
}

TEST(Identity, TheFingerprintIsOfMovesNotOfTheirText) {
  EXPECT_NE(fingerprint(test::game_of("e4 Nf6")).moves, fingerprint(test::game_of("e4 f6")).moves);
  EXPECT_NE(fingerprint(test::game_of("d4 d5 Nf3")).moves, fingerprint(test::game_of("Nf3 d5 d4")).moves);
}

TEST(Enrich, TheFinishedRecordsTagsReplaceThoseOfTheUnfinished) {
  game::Game unfinished = test::game_of("e4");
  unfinished.tags = {{"Termination", "Unterminated"}};
  game::Game finished = test::game_of("e4 e5");
  finished.header.result = game::Result::black_wins;
  finished.tags = {{"Termination", "Time forfeit"}};
  EXPECT_EQ(enrich(unfinished, finished).tags, finished.tags);
  EXPECT_EQ(enrich(finished, unfinished).tags, finished.tags);
}

TEST(Enrich, KeepsTheRicherOfEachPartInEitherOrder) {
  game::Game annotated = test::game_of("e4 e5");
  annotated.header = club_header();
  annotated.plies[0].comment = "Prepared.";
  annotated.plies[0].clock = annotated.plies[1].clock = 180s;
  game::Game synced = test::game_of("e4 e5");
  synced.header.players.white.rating = 1500;
  synced.tags = {{"Termination", "Normal"}};
  synced.plies[0].clock = synced.plies[1].clock = 180'030ms;
  synced.plies[1].eval = chess::Score::draw();

  game::Game expected = synced;
  expected.header = club_header();
  expected.header.players.white.rating = 1500;
  expected.plies[0].comment = "Prepared.";
  EXPECT_EQ(enrich(annotated, synced), expected);
  EXPECT_EQ(enrich(synced, annotated), expected);
  EXPECT_EQ(enrich(expected, annotated), expected);
}

}  // namespace
}  // namespace takeback::library
