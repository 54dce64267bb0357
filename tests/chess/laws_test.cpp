// What must hold in every position, tried on random games of chess and Chess960.
#include <algorithm>
#include <map>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "chess/fen.hpp"
#include "chess/hash.hpp"
#include "chess/san.hpp"
#include "chess/uci.hpp"
#include "support/chess.hpp"

namespace takeback::chess {
namespace {

History random_game(std::uint64_t seed, bool chess960) {
  return test::random_history(seed, 160, chess960 ? test::random_chess960_start(seed) : Position());
}

RC_GTEST_PROP(Laws, FenReadsBackAsThePosition, (std::uint64_t seed, bool chess960)) {
  const History game = random_game(seed, chess960);
  for (const Position& position : game.positions()) {
    RC_ASSERT(test::position(to_fen(position), position.variant()) == position);
  }
}

RC_GTEST_PROP(Laws, SanAndUciReadBackAsTheMove, (std::uint64_t seed, bool chess960)) {
  const History game = random_game(seed, chess960);
  for (const Position& position : game.positions()) {
    for (const Move move : position.legal_moves()) {
      RC_ASSERT(parse_san(position, to_san(position, move)).value() == move);
      RC_ASSERT(parse_uci(position, to_uci(move, position.variant())).value() == move);
    }
  }
}

RC_GTEST_PROP(Laws, CountingListingAndCheckingMovesAgree, (std::uint64_t seed, bool chess960)) {
  const History game = random_game(seed, chess960);
  for (std::size_t index = 2; index <= game.plies(); ++index) {
    const Position& position = game.position(index);
    const MoveList legal = position.legal_moves();
    RC_ASSERT(static_cast<std::size_t>(position.count_legal_moves()) == legal.size());
    // The moves of the same side's last turn are the likeliest to look legal.
    for (const Move move : game.position(index - 2).legal_moves()) {
      RC_ASSERT(position.is_legal(move) == (std::ranges::find(legal, move) != legal.end()));
    }
  }
}

RC_GTEST_PROP(Laws, KeysAreEqualExactlyWhenPositionsRepeat, (std::uint64_t seed, bool chess960)) {
  const History game = random_game(seed, chess960);
  std::map<PositionKey, std::string> fen_by_key;
  std::map<std::string, PositionKey> key_by_fen;
  for (const Position& position : game.positions()) {
    std::string fen = to_fen(position);
    fen.erase(fen.rfind(' ', fen.rfind(' ') - 1));
    RC_ASSERT(fen_by_key.try_emplace(key_of(position), fen).first->second == fen);
    RC_ASSERT(key_by_fen.try_emplace(fen, key_of(position)).first->second == key_of(position));
  }
}

TEST(Hash, TellsCastlingAndEnPassantRightsApart) {
  const auto key = [](std::string_view sans) { return key_of(test::history(sans).current()); };
  EXPECT_EQ(key("d4 Nf6 c4 e6"), key("c4 e6 d4 Nf6"));
  EXPECT_NE(key("e4 e5"), key("e4 e5 Ke2 Ke7 Ke1 Ke8"));
  EXPECT_NE(key("e4 a6 e5 d5"), key("e4 d5 e5 a6"));
}

}  // namespace
}  // namespace takeback::chess
