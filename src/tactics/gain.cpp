#include "tactics/gain.hpp"

#include <algorithm>
#include <functional>

#include "chess/exchange.hpp"

namespace takeback::tactics {

using chess::Move;
using chess::Role;

namespace {

/// How long after the first quiet position material can still come back, as when a knight in the corner is rounded up.
constexpr std::size_t afterglow_plies = 4;

/// A line often picks up a pawn after the blow. The cut comes once this share of the gain is in hand.
constexpr double share_in_hand = 2.0 / 3.0;

std::optional<Move> best_recapture(const Line& line) {
  const Step& last = line[line.size() - 1];
  std::optional<Move> best;
  int most = 0;
  for (const Move move : line.end().legal_moves(chess::Bitboard::all(), chess::Bitboard(last.to))) {
    if (const int gain = static_exchange(line.end(), move); gain > most) {
      best = move;
      most = gain;
    }
  }
  return best;
}

Line with_last_exchange_played_out(Line line) {
  while (const auto recapture = best_recapture(line)) {
    line.play(*recapture);
  }
  return line;
}

/// Whether, after so many plies, nobody is in check and neither side's next move is forcing.
bool is_quiet_after(const Line& line, std::size_t plies) {
  const auto is_forcing = [&](std::size_t ply) { return line.has(ply) && line[ply].is_forcing(); };
  return !line.has(plies) || (!line[plies].before.is_check() && !is_forcing(plies) && !is_forcing(plies + 1));
}

/// The number of plies after which the material is counted: the first quiet position, or a worse one soon after.
std::size_t reckoning_of(const Line& line) {
  std::size_t first = std::min(least_plies_followed, line.size());
  while (!is_quiet_after(line, first)) {
    ++first;
  }
  std::size_t worst = first;
  for (std::size_t plies = first + 1; plies <= std::min(first + afterglow_plies, line.size()); ++plies) {
    if (is_quiet_after(line, plies) && line.balance(plies) < line.balance(worst)) {
      worst = plies;
    }
  }
  return worst;
}

/// What the lead-in took, if the line takes back on that square.
int debt_of(const Line& line, std::size_t reckoning) {
  const auto& lead_in = line.lead_in();
  if (!lead_in || lead_in->gain == 0) {
    return 0;
  }
  const auto taken = line.capture_of(lead_in->to, 0);
  return taken && *taken < reckoning && line[*taken].captured_on == lead_in->to ? lead_in->gain : 0;
}

/// Whether the solver's move at `ply` wins, and leaves at least `enough` after the reply and after each later move.
bool puts_in_hand(const Line& line, std::size_t ply, std::size_t reckoning, double enough) {
  if (line[ply].gain == 0 || line.balance(std::min(ply + 2, reckoning)) < enough) {
    return false;
  }
  for (std::size_t later = ply + 2; later < reckoning; later += 2) {
    if (line.balance(later + 1) < enough) {
      return false;
    }
  }
  return true;
}

/// The first count of plies from `plies` on where no more is left to give back.
std::size_t settling_point(const Line& line, std::size_t plies, std::size_t reckoning) {
  const std::size_t replied = line.has(plies) && line[plies].gain > 0 ? plies + 1 : plies;
  if (line.balance(replied) <= line.balance(reckoning)) {
    return replied;
  }
  std::size_t settled = reckoning;
  while (line[settled - 1].gain == 0) {
    --settled;
  }
  return settled;
}

Gain gain_over(const Line& settled, std::size_t plies) {
  Gain gain{.settled = settled, .plies = plies, .mates = settled.mates(), .material = settled.balance(settled.size())};
  for (std::size_t ply = 0; settled.has(ply); ++ply) {
    if (const auto captured = settled[ply].captured) {
      auto& taken = ply % 2 == 0 ? gain.won : gain.lost;
      auto& given = ply % 2 == 0 ? gain.lost : gain.won;
      if (const auto like = std::ranges::find(given, *captured); like != given.end()) {
        given.erase(like);
      } else {
        taken.push_back(*captured);
      }
    }
  }
  std::ranges::sort(gain.won, std::greater<Role>());
  std::ranges::sort(gain.lost, std::greater<Role>());
  return gain;
}

}  // namespace

std::optional<Gain> find_gain(const Line& line) {
  if (line.size() == 0) {
    return std::nullopt;
  }
  if (line.mates()) {
    return gain_over(line, line.size());
  }
  if (line.end().count_legal_moves() == 0) {
    return std::nullopt;  // Material is worth nothing in stalemate, or to a side that is mated.
  }
  const Line whole = with_last_exchange_played_out(line);
  const std::size_t reckoning = reckoning_of(whole);
  const int debt = debt_of(whole, reckoning);
  const int net = whole.balance(reckoning) - debt;
  if (net < 1) {
    return std::nullopt;
  }
  for (std::size_t ply = 0; ply < reckoning; ply += 2) {
    if (puts_in_hand(whole, ply, reckoning, debt + (share_in_hand * net))) {
      return gain_over(whole.first(settling_point(whole, ply + 1, reckoning)), ply + 1);
    }
  }
  return std::nullopt;
}

}  // namespace takeback::tactics
