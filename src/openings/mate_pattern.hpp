#pragma once

#include <optional>

#include "openings/trap.hpp"

namespace takeback::openings {

/// A mate in one that is known by its picture, whatever else stands on the board: which man gives it, from where, what
/// it takes and what guards it. Scholar's mate arises in more positions than a list could hold; the rules prove it.
class MatePattern {
public:
  /// That of a trap which counts `anywhere`.
  explicit MatePattern(const Trap& trap);

  /// The mate, if the side to move is the punisher and can give it.
  [[nodiscard]] std::optional<chess::Move> mate_in(const chess::Position& position) const;
  /// Whether the side to move is the victim, and would be mated so if it passed.
  [[nodiscard]] bool threatens(const chess::Position& position) const;

private:
  [[nodiscard]] chess::Bitboard candidates(const chess::Board& board) const;

  chess::Color punisher_;
  chess::Square king_;
  chess::Square square_;
  chess::Bitboard origins_;
  chess::Role role_;
  std::optional<chess::Role> captured_;
  std::optional<chess::Role> guard_;
};

}  // namespace takeback::openings
