#include "tactics/traits.hpp"

#include <algorithm>
#include <cmath>

#include "chess/exchange.hpp"
#include "tactics/motifs.hpp"

namespace takeback::tactics {

using chess::Move;

namespace {

double one_if(bool holds) { return holds ? 1.0 : 0.0; }

bool is_offer(const Step& step) { return static_exchange(step.before, step.move) < 0; }

double other_tries(const Step& step) {
  const auto is_try = [&](Move move) { return move != step.move && Step(step.before, move).is_forcing(); };
  return std::log1p(static_cast<double>(std::ranges::count_if(step.before.legal_moves(), is_try)));
}

bool has_tempting_capture(const Step& step) {
  const int to_beat = std::max(static_exchange(step.before, step.move), 0);
  return std::ranges::any_of(step.before.legal_moves(), [&](Move move) {
    return step.before.is_capture(move) && static_exchange(step.before, move) > to_beat;
  });
}

void measure_outcome(const Line& line, Traits& traits) {
  const std::size_t moves = (line.size() + 1) / 2;
  traits[Trait::length] = std::log(static_cast<double>(moves));
  traits[Trait::last_captures] = one_if(line[2 * (moves - 1)].captured.has_value());
  if (line.mates()) {
    traits[Trait::mate] = 1;
  } else {
    traits[Trait::material_won] = std::clamp(line.balance(line.size()), 0, value_of(chess::Role::queen));
  }
}

void measure_first_move(const Line& line, Traits& traits) {
  constexpr int few = 3;
  const Step& first = line[0];
  traits[Trait::first_checks] = one_if(first.checks);
  traits[Trait::first_is_quiet] = one_if(!first.is_forcing());
  traits[Trait::first_recaptures] = one_if(line.lead_in() && first.takes_on(line.lead_in()->to));
  traits[Trait::first_is_offer] = one_if(is_offer(first));
  traits[Trait::first_retreats] = one_if(chess::relative_rank(line.solver(), first.to.rank()) <
                                         chess::relative_rank(line.solver(), first.from.rank()));
  traits[Trait::few_moves] = one_if(first.before.count_legal_moves() <= few);
  traits[Trait::other_tries] = other_tries(first);
  traits[Trait::tempting_capture] = one_if(has_tempting_capture(first));
}

void measure_later_moves(const Line& line, Traits& traits) {
  for (std::size_t ply = 2; line.has(ply); ply += 2) {
    const Step& step = line[ply];
    traits[Trait::later_quiet_moves] += one_if(!step.is_forcing());
    traits[Trait::later_offers] += one_if(is_offer(step));
    traits[Trait::later_tries] += other_tries(step);
    traits[Trait::defences] += std::log(line[ply - 1].before.count_legal_moves());
    traits[Trait::men_used] += one_if(step.from != line[ply - 2].to);
  }
}

void measure_motifs(const Line& line, Traits& traits) {
  const std::vector<Motif> motifs = motifs_of(find_motifs(line));
  const auto has = [&](Motif motif) { return std::ranges::find(motifs, motif) != motifs.end(); };
  traits[Trait::sacrifice] = one_if(has(Motif::sacrifice));
  traits[Trait::fork_or_skewer] = one_if(has(Motif::fork) || has(Motif::skewer));
  traits[Trait::pin] = one_if(has(Motif::pin));
  traits[Trait::back_rank_mate] = one_if(has(Motif::back_rank_mate));
  traits[Trait::promotion] = one_if(has(Motif::promotion));
}

}  // namespace

Traits traits_of(const Line& solution) {
  Traits traits;
  measure_outcome(solution, traits);
  measure_first_move(solution, traits);
  measure_later_moves(solution, traits);
  measure_motifs(solution, traits);
  return traits;
}

}  // namespace takeback::tactics
