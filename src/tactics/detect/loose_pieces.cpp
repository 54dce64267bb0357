#include <algorithm>

#include "tactics/detect/detectors.hpp"
#include "tactics/safety.hpp"

namespace takeback::tactics::detect {

using chess::Bitboard;
using chess::Move;
using chess::Position;
using chess::Role;
using chess::Square;

namespace {

bool is_mere_recapture(const Line& line) {
  const auto& lead_in = line.lead_in();
  return lead_in && lead_in->captured && line[0].takes_on(lead_in->to) && value_of(*lead_in->captured) >= line[0].gain;
}

bool has_no_safe_square(const Position& position, Square piece) {
  return std::ranges::none_of(position.legal_moves(Bitboard(piece)), [&](Move move) {
    const auto captured = position.captured_role(move);
    const bool is_fair_trade = captured && worth(*captured) >= worth_at(position.board(), piece);
    return is_fair_trade || !is_en_prise(position.after(move).board(), move.destination());
  });
}

}  // namespace

Detected hanging_piece(const Line& line, std::size_t ply) {
  const Step& step = line[ply];
  if (ply != 0 || !step.captured || step.captured == Role::pawn || is_guarded(step.before.board(), step.to) ||
      is_mere_recapture(line)) {
    return std::nullopt;
  }
  const std::size_t after_next_move = std::min<std::size_t>(3, line.size());
  if (line.balance(after_next_move) < line.balance(1)) {
    return std::nullopt;
  }
  return finding(Motif::hanging_piece, line, ply, {.by = step.to, .payoff = ply});
}

Detected trapped_piece(const Line& line, std::size_t ply) {
  if (!line.has(ply + 2) || line[ply].checks) {
    return std::nullopt;
  }
  const Position& position = line[ply].after;
  const Step& reply = line[ply + 1];
  const Step& capture = line[ply + 2];
  if (!capture.captured || capture.captured == Role::pawn) {
    return std::nullopt;
  }
  const Square piece = reply.to == capture.to ? reply.from : capture.to;
  if (position.board().role_at(piece) != capture.captured || position.pinned(line.opponent()).contains(piece) ||
      !is_en_prise(position.board(), piece) || !has_no_safe_square(position, piece)) {
    return std::nullopt;
  }
  const Bitboard attackers = position.board().attackers(piece, line.solver());
  const Square cheapest = std::ranges::min(attackers, {}, [&](Square man) { return worth_at(position.board(), man); });
  return finding(Motif::trapped_piece, line, ply, {.by = cheapest, .targets = Bitboard(piece), .payoff = ply + 2});
}

Detected intermezzo(const Line& line, std::size_t ply) {
  if (!line.has(ply + 2) || (ply == 0 && !line.lead_in())) {
    return std::nullopt;
  }
  const Step& taken = ply == 0 ? *line.lead_in() : line[ply - 1];
  const Step& step = line[ply];
  const Step& recapture = line[ply + 2];
  if (!taken.captured || line.capture_of(taken.to, ply) != ply + 2 || recapture.to != taken.to ||
      !step.before.is_legal(recapture.move)) {
    return std::nullopt;
  }
  // If the reply is made by a guard of the man, the move in between was a deflection.
  const bool lures_guard = step.after.board().attacks_from(line[ply + 1].from).contains(taken.to);
  if (lures_guard || (!step.is_forcing() && !step.attacks_a_piece())) {
    return std::nullopt;
  }
  return finding(Motif::intermezzo, line, ply, {.by = step.to, .targets = Bitboard(taken.to), .payoff = ply + 2});
}

}  // namespace takeback::tactics::detect
