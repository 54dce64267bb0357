#include <gmock/gmock.h>

#include "store/digest_codec.hpp"

namespace takeback::store {
namespace {

report::Digest full_digest() {
  using review::Label;
  report::Digest digest{.insight = report::Insight::explained};
  digest.sides.black = {
      .moves = {{.ply = 300,
                 .number = 150,
                 .best = 1500,
                 .played = -1500,
                 .loss = 10'000,
                 .labels = {Label::blunder, Label::missed_win, Label::mistake, Label::book},
                 .phase = review::Phase::endgame,
                 .stakes = report::Stakes::decided,
                 .prize = report::Prize::mate,
                 .clock = report::ClockBand::under_tenth,
                 .pace = report::Pace::fast,
                 .cause = explain::Cause::missed_mate,
                 .motif = tactics::Motif::advanced_pawn,
                 .role = chess::Role::pawn,
                 .theme = report::Theme::bishop_pair},
                {.ply = 302}},
      .tactics = {{.ply = 2, .found = {tactics::Motif::advanced_pawn}, .allowed = {tactics::Motif::fork}}},
      .course = {{2, -1}},
      .accuracy = {{87.123456789, 31}},
      .endgames = {{.ply = 4}, {endgames::Family::pawn, 6, endgames::Standing::worse}},
      .categories = {report::Category::passed_pawn},
      .end = report::Reading{302, 12},
      .clock_left = 0.0,
      .flagged = true};
  return digest;
}

TEST(DigestCodec, KeepsEveryField) { EXPECT_EQ(decode_digest(encode_digest(full_digest())), full_digest()); }

TEST(DigestCodec, RefusesBytesThatAreCutShortRunOnOrNameNoValue) {
  std::vector<std::uint8_t> bytes = encode_digest(full_digest());
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_FALSE(decode_digest(std::span(bytes).first(size))) << size;
  }
  bytes.push_back(0);
  EXPECT_FALSE(decode_digest(bytes));
  bytes.pop_back();
  bytes.front() = 3;
  EXPECT_FALSE(decode_digest(bytes));
}

}  // namespace
}  // namespace takeback::store
