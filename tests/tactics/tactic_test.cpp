#include "tactics/tactic.hpp"

#include <algorithm>
#include <random>

#include "either_side.hpp"
#include "support/chess.hpp"
#include "tactics/motifs.hpp"

namespace takeback::tactics {
namespace {

using chess::Role;

using EngineLine = EitherSide;
INSTANTIATE_TEST_SUITE_P(, EngineLine, both_sides(), side_name);

TEST_P(EngineLine, IsCutWhereTheGainIsInHand) {
  const Tactic tactic =
      find_tactic(line("r3k3/p7/8/3N4/8/8/8/4K3 w", "Nc7+ Kd7 Nxa8 a5 Nb6+ Kc6 Nc4 Kc5 Nxa5")).value();
  EXPECT_EQ(tactic.gain.plies, 3U);
  EXPECT_EQ(tactic.gain.material, 5);
  EXPECT_EQ(tactic.gain.won, std::vector{Role::rook});
  EXPECT_EQ(motifs_of(tactic.findings), std::vector{Motif::fork});
}

TEST_P(EngineLine, CountsAKnightThatIsRoundedUpAfterwards) {
  const Gain gain = find_gain(line("r3k3/p7/8/3N4/8/8/7P/4K3 w", "Nc7+ Kd7 Nxa8 Kc6 h4 Kb7 h5 Kxa8 h6")).value();
  EXPECT_EQ(gain.material, 2);
  EXPECT_EQ(gain.won, std::vector{Role::rook});
  EXPECT_EQ(gain.lost, std::vector{Role::knight});
}

TEST_P(EngineLine, ThatStopsInMidExchangeIsPlayedOut) {
  EXPECT_FALSE(find_gain(line("4k3/8/4p3/3n4/8/2N5/8/4K3 w", "Nxd5")));
  EXPECT_EQ(find_gain(line("4k3/8/4p3/3r4/8/2N5/8/4K3 w", "Nxd5")).value().material, 2);
}

TEST_P(EngineLine, DoesNotCountALastCaptureThatCanStillBeAnswered) {
  // The bishop on f8 is attacked, and Black only puts off taking it.
  const Gain gain =
      find_gain(line("2k2r1r/ppp1q2p/2nbbp2/4p3/2P2P2/1B2BN2/PP4PP/R3QRK1 w", "c5 Bxc5 Bxe6+ Qxe6 Bxc5 Rhg8 Bxf8 e4"))
          .value();
  EXPECT_EQ(gain.won, std::vector{Role::bishop});
  EXPECT_EQ(gain.lost, std::vector{Role::pawn});
}

TEST_P(EngineLine, DoesNotCountAManThatItsLastMoveLeavesHanging) {
  // A knight and two pawns for a knight. The pawn on b3 could be taken, but the engine has not said so.
  EXPECT_EQ(
      find_gain(line("Q1b1kbnr/p2q1ppp/2n1p3/3N4/1pBP4/4P3/1P3PPP/R1B1K1NR w", "Bb5 Kd8 Bxc6 Qd6 Rxa7 exd5 Bxd5 b3"))
          .value()
          .material,
      2);
}

TEST_P(EngineLine, WinsNothingByTakingBack) {
  EXPECT_FALSE(find_gain(line("4k3/1b6/8/3N4/8/8/8/3RK3 b", "Bxd5 Rxd5 Ke7")));
}

TEST_P(EngineLine, HasNoMotifIfTheMaterialComesBack) {
  // The bishop is bait: the knight forks king and rook.
  EXPECT_FALSE(find_tactic(line("4k3/8/8/3b4/6n1/8/8/3R1K2 w", "Rxd5 Ne3+ Kf2 Nxd5")));
}

TEST_P(EngineLine, WinsNothingByStalemateOrByBeingMated) {
  EXPECT_FALSE(find_gain(line("7k/5n2/6K1/8/8/8/8/5Q2 w", "Qxf7")));
  EXPECT_FALSE(find_gain(line("4r1k1/8/8/n7/8/8/5PPP/R5K1 w", "Rxa5 Re1#")));
}

TEST_P(EngineLine, WinsNothingByDriftingIntoMaterial) {
  constexpr std::string_view fen = "4k3/8/8/n7/8/8/8/R3K3 w";
  EXPECT_TRUE(find_gain(line(fen, "Kf2 Ke7 Rxa5")));
  EXPECT_FALSE(find_gain(line(fen, "Kf2 Ke7 Kg2 Ke6 Rxa5")));
}

TEST_P(EngineLine, DoesNotGoOnMoppingUpAfterAPiece) {
  const Gain gain = find_gain(line("r5k1/8/8/3n4/8/8/8/1K1Q4 w", "Qxd5+ Kg7 Qxa8 Kf6")).value();
  EXPECT_EQ(gain.plies, 1U);
  EXPECT_EQ(gain.won, std::vector{Role::knight});
}

TEST_P(EngineLine, ThatMatesIsKeptWholeWhateverItCosts) {
  const Tactic tactic = find_tactic(line("4r2k/6pp/7N/3Q4/8/8/6PP/7K w", "Qg8+ Rxg8 Nf7#")).value();
  EXPECT_TRUE(tactic.gain.mates);
  EXPECT_EQ(tactic.gain.plies, 3U);
  EXPECT_EQ(tactic.gain.material, -9);
  EXPECT_EQ(tactic.findings.at(0).motif, Motif::smothered_mate);
}

TEST_P(EngineLine, WithoutMovesWinsNothing) { EXPECT_FALSE(find_tactic(line("4k3/8/8/8/8/8/8/R3K3 w", ""))); }

/// Forcing moves where there are any, so that motifs abound.
Line wild_line(std::uint64_t seed) {
  std::mt19937_64 random(seed);
  Line wild(test::random_history(seed, 20 + (seed % 80)).current(), {});
  while (wild.size() < 1 + (seed % 9) && wild.end().count_legal_moves() > 0) {
    const chess::MoveList legal = wild.end().legal_moves();
    std::vector<chess::Move> moves(legal.begin(), legal.end());
    std::ranges::shuffle(moves, random);
    const auto forcing = std::ranges::find_if(moves, [&](auto move) { return Step(wild.end(), move).is_forcing(); });
    wild.play(forcing == moves.end() ? moves.front() : *forcing);
  }
  return wild;
}

void expect_true_on_the_board(const Line& line, const Finding& found) {
  SCOPED_TRACE(base::name_of(found.motif));
  const chess::Board& board = line[found.ply].after.board();
  EXPECT_TRUE(board.men(line.solver(), found.role).contains(found.square));
  EXPECT_TRUE((found.targets & ~board.men(line.opponent())).empty());
  EXPECT_EQ(found.ply % 2, 0U);
  EXPECT_EQ(found.payoff % 2, 0U);
  EXPECT_LE(found.ply, found.payoff);
  EXPECT_LT(found.payoff, line.size());
}

TEST(AnyLine, HasFindingsThatAreTrueOnTheBoardAndAGainThatIsReal) {
  int findings = 0;
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    SCOPED_TRACE(seed);
    const Line line = wild_line(seed);
    for (const Finding& found : find_motifs(line)) {
      expect_true_on_the_board(line, found);
      ++findings;
    }
    if (const auto gain = find_gain(line)) {
      EXPECT_TRUE(gain->mates || gain->material >= 1);
      EXPECT_EQ(gain->plies % 2, 1U);
      EXPECT_LE(gain->plies, gain->settled.size());
    }
  }
  EXPECT_GT(findings, 1000);
}

}  // namespace
}  // namespace takeback::tactics
