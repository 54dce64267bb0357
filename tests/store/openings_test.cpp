#include <gmock/gmock.h>

#include "store/opening_codec.hpp"
#include "support/chess.hpp"
#include "support/facts.hpp"

namespace takeback::store {
namespace {

repertoire::GameOpening analysed_opening() {
  repertoire::GameOpening opening{.moves = test::game_of("e4 e5 Ke2").moves(), .book_plies = 2, .exits = {.white = 2}};
  opening.appraisals = {repertoire::Appraisal{.scores = {test::mate(3), test::cp(-250)}, .best = opening.moves[0]},
                        std::nullopt, repertoire::Appraisal{.scores = {test::cp(0), test::mated(1)}}};
  return opening;
}

TEST(OpeningCodec, GivesBackWhatItWasGiven) {
  repertoire::GameOpening opening = analysed_opening();
  EXPECT_EQ(decode_opening(encode_opening(opening)), opening);
  opening.appraisals.clear();
  opening.exits = {.white = 0, .black = 1};
  EXPECT_EQ(decode_opening(encode_opening(opening)), opening);
}

TEST(OpeningCodec, RefusesBytesThatDoNotAddUp) {
  std::vector<std::uint8_t> bytes = encode_opening(analysed_opening());
  EXPECT_FALSE(decode_opening({}));
  EXPECT_FALSE(decode_opening(std::span(bytes).first(bytes.size() - 2)));
  bytes[2] = 4;
  EXPECT_FALSE(decode_opening(bytes));
}

}  // namespace
}  // namespace takeback::store
