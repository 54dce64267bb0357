#include "training/view.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "chess/fen.hpp"
#include "chess/perft.hpp"
#include "support/chess.hpp"

namespace takeback::training {
namespace {

TEST(View, FlippingExchangesColoursAndMirroringFiles) {
  EXPECT_EQ(chess::to_fen(seen_as(View::flipped, test::position("r3k3/8/8/3pP3/8/8/8/4K2R w Kq d6 0 9"))),
            "4k2r/8/8/8/3Pp3/8/8/R3K3 b Qk d3 0 9");
  EXPECT_EQ(chess::to_fen(seen_as(View::mirrored, test::position("r3k3/8/8/3pP3/8/8/8/4K2R w - d6 0 9"))),
            "3k3r/8/8/3Pp3/8/8/8/R2K4 w - e6 0 9");
}

TEST(View, LaterReviewsAreMirroredOnlyWithoutCastlingRights) {
  const chess::Position ending = test::position("4k3/8/8/8/8/8/8/4K2R w");
  EXPECT_EQ(view_for(0, ending), View::plain);
  EXPECT_EQ(view_for(1, ending), View::flipped);
  EXPECT_EQ(view_for(2, ending), View::mirrored);
  EXPECT_EQ(view_for(2, test::position("4k3/8/8/8/8/8/8/4K2R w K")), View::flipped);
}

TEST(View, AScoreStaysWithItsArmy) {
  const chess::RelativeScore mate = chess::RelativeScore::mating_in(3);
  const facts::Line line{.score = {chess::Color::white, mate}};
  EXPECT_EQ(seen_as(View::flipped, line).score, chess::Score(chess::Color::black, mate));
  EXPECT_EQ(seen_as(View::mirrored, line).score, line.score);
}

RC_GTEST_PROP(View, IsTheSameGameAndItsOwnInverse, (std::uint64_t seed, bool is_chess960)) {
  const chess::Position start = is_chess960 ? test::random_chess960_start(seed) : chess::Position();
  const chess::Position position = test::random_history(seed, seed % 120, start).current();
  for (const View view : {View::flipped, View::mirrored}) {
    if (!can_be_seen_as(view, position)) {
      continue;
    }
    const chess::Position image = seen_as(view, position);
    RC_ASSERT(seen_as(view, image) == position);
    RC_ASSERT(perft(image, 2) == perft(position, 2));
    for (const chess::Move move : position.legal_moves()) {
      RC_ASSERT(image.is_legal(seen_as(view, move)));
    }
  }
}

}  // namespace
}  // namespace takeback::training
