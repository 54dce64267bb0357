#include "report/examples.hpp"

#include <algorithm>
#include <functional>

namespace takeback::report {
namespace {

using tactics::Motif;

constexpr EnumSet<Motif> plain_motifs{
    Motif::mate_in_1, Motif::mate_in_2, Motif::back_rank_mate,   Motif::hanging_piece, Motif::fork,
    Motif::skewer,    Motif::pin,       Motif::discovered_attack};

/// A greater loss is no clearer, and the very greatest are often slips of the hand.
constexpr int clear_loss = 4000;
/// What an example keeps of its clarity for each thing that it lacks.
constexpr double discount = 0.6;
/// An error with so many newer ones before it counts half: a recent game is still remembered.
constexpr double offers_to_halve = 200;

double clarity_of(const PlayedGame& game, const MoveFacts& move) {
  double clarity = std::min<int>(move.loss, clear_loss);
  const bool is_plain = move.motif ? plain_motifs.contains(*move.motif) : move.theme.has_value();
  const bool was_at_stake = move.stakes == Stakes::open || move.prize == Prize::mate;
  for (const bool has : {is_plain, was_at_stake, game.points() < 1.0, move.clock != ClockBand::under_tenth}) {
    clarity *= has ? 1 : discount;
  }
  return clarity;
}

}  // namespace

void ClearestErrors::offer(const PlayedGame& game, const MoveFacts& move) {
  const Observation offered{.spot = game.at(move.ply),
                            .value = clarity_of(game, move) / (1 + (offers_++ / offers_to_halve))};
  const auto rival = std::ranges::find(kept_, game.key, [](const Observation& kept) { return kept.spot.game; });
  if (rival == kept_.end()) {
    kept_.push_back(offered);
  } else if (rival->value < offered.value) {
    *rival = offered;
  }
  std::ranges::stable_sort(kept_, std::greater(), &Observation::value);
  kept_.resize(std::min(kept_.size(), most_));
}

std::vector<Spot> ClearestErrors::spots() const {
  std::vector<Spot> spots(kept_.size());
  std::ranges::transform(kept_, spots.begin(), &Observation::spot);
  return spots;
}

}  // namespace takeback::report
