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
/// A piece decides the game, so it need only be this share: what falls after it is mopping up.
constexpr double share_for_a_piece = 1.0 / 3.0;

/// Far down an engine's line, material changes hands for no reason that lies in the first move. So a gain must come
/// within these many plies, and after no more than one move that neither forces nor threatens anything.
constexpr std::size_t plies_to_win_a_pawn = 5;
constexpr std::size_t plies_to_win_more = 11;
constexpr int most_idle_moves = 1;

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

/// The far end of an engine's line is guesswork, so a man that the defender's last move leaves hanging is not won.
bool ends_with_quiet_defence(const Line& line) { return line.size() % 2 == 0 && line[line.size() - 1].gain == 0; }

/// Whether the line stops on a move in between, with the solver's last capture still to be answered. How that exchange
/// ends is then unknown.
bool leaves_a_capture_open(const Line& line) {
  const std::size_t size = line.size();
  return size > 2 && ends_with_quiet_defence(line) && line[size - 2].gain > 0 && best_recapture(line.first(size - 1));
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

/// The least that the solver is ahead after the reply to `ply`, after each later move, and at the reckoning.
int kept_from(const Line& line, std::size_t ply, std::size_t reckoning) {
  int kept = std::min(line.balance(std::min(ply + 2, reckoning)), line.balance(reckoning));
  for (std::size_t later = ply + 2; later < reckoning; later += 2) {
    kept = std::min(kept, line.balance(later + 1));
  }
  return kept;
}

bool is_idle(const Step& step) {
  constexpr int sixth_rank = 5;
  const bool nears_promotion =
      step.role == Role::pawn && relative_rank(step.before.turn(), step.to.rank()) >= sixth_rank;
  return !step.is_forcing() && !step.before.is_check() && !step.attacks_a_piece() && !nears_promotion;
}

/// A move of the solver's that takes or promotes, with what stays won from there on.
struct Win {
  std::size_t ply;
  int pawns;
};

std::vector<Win> wins_in(const Line& line, std::size_t reckoning) {
  const int debt = debt_of(line, reckoning);
  std::vector<Win> wins;
  int idle_moves = 0;
  for (std::size_t ply = 0; ply < std::min(reckoning, plies_to_win_more) && idle_moves <= most_idle_moves; ply += 2) {
    const int pawns = kept_from(line, ply, reckoning) - debt;
    if (line[ply].gain > 0 && pawns >= (ply < plies_to_win_a_pawn ? 1 : 2)) {
      wins.push_back({.ply = ply, .pawns = pawns});
    }
    idle_moves += is_idle(line[ply]) ? 1 : 0;
  }
  return wins;
}

bool is_main_part(int pawns, int whole) {
  return pawns >= whole * (pawns >= value_of(Role::knight) ? share_for_a_piece : share_in_hand);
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
  std::ranges::sort(gain.won, std::greater<>());
  std::ranges::sort(gain.lost, std::greater<>());
  return gain;
}

std::optional<Gain> material_gain(const Line& whole) {
  const std::size_t reckoning = reckoning_of(whole);
  const std::vector<Win> wins = wins_in(whole, reckoning);
  if (wins.empty()) {
    return std::nullopt;
  }
  const int most = std::ranges::max(wins, {}, &Win::pawns).pawns;
  const Win cut = *std::ranges::find_if(wins, [&](Win win) { return is_main_part(win.pawns, most); });
  return gain_over(whole.first(settling_point(whole, cut.ply + 1, reckoning)), cut.ply + 1);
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
  std::optional<Gain> gain = material_gain(ends_with_quiet_defence(line) ? line : with_last_exchange_played_out(line));
  if (gain && gain->settled.size() + 1 >= line.size() && leaves_a_capture_open(line)) {
    return material_gain(line.first(line.size() - 2));
  }
  return gain;
}

}  // namespace takeback::tactics
