#pragma once

#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "chess/history.hpp"

namespace takeback::openings {

/// A losing move, and what becomes of it. The lists of replies do not overlap.
struct Fall {
  /// The move, and then its punishment.
  [[nodiscard]] std::vector<chess::Move> line() const;

  chess::Move move{};
  /// From the reply until mate or until the gain is in hand. It ends with a move of the punisher.
  std::vector<chess::Move> punishment;
  std::vector<chess::Move> other_punishments;  ///< Replies that keep the gain as well.
  /// Whether every further reply is known to give the gain away, except those that are `spared`.
  bool others_miss = false;
  std::vector<chess::Move> spared;
};

/// A position in which the victim is to move, and can fall.
struct Snare {
  [[nodiscard]] const chess::Position& position() const { return lead_up.current(); }

  chess::History lead_up;             ///< One way there from the normal start.
  std::vector<chess::Move> defences;  ///< Sound moves, the recommended one first. There may be more.
  std::vector<Fall> falls;            ///< The typical one first.
};

struct Trap {
  std::string_view id;
  chess::Color victim = chess::Color::white;
  std::vector<Snare> snares;  ///< The typical one first.
  /// Whether the mate that follows the typical fall counts as this trap in any position.
  bool anywhere = false;
};

base::Message trap_name(std::string_view id);
/// How to recognise it.
base::Message trap_tip(std::string_view id);

}  // namespace takeback::openings
