#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "endgames/placement.hpp"

namespace takeback::endgames {

/// Whether White wins, for every placement with one table key. It is found by retrograde analysis: from the mates and
/// the winning conversions backwards, a move at a time, until nothing changes.
class Table {
public:
  /// Gives the table that a conversion leads to.
  using Lookup = std::function<const Table&(const Placement&)>;

  enum class Distances : std::uint8_t { drop, keep };

  Table(const Placement& sample, const Lookup& lookup, Distances distances);

  /// The black king's squares on which White, to move, cannot force a win.
  [[nodiscard]] chess::Bitboard safe(const Placement& placement) const { return read(safe_, placement); }
  /// Those on which Black, to move, loses.
  [[nodiscard]] chess::Bitboard lost(const Placement& placement) const { return read(lost_, placement); }
  /// For a lost position: the moves that White needs to mate, capture or move a pawn. They must have been kept.
  [[nodiscard]] int distance(const Placement& placement, chess::Square king) const;

  [[nodiscard]] std::size_t bytes() const {
    return ((safe_.size() + lost_.size()) * sizeof(chess::Bitboard)) + distances_.size();
  }

private:
  /// Where a placement is stored. Without pawns the board is mirrored until the white king is in the a1 quarter.
  struct Slot {
    /// It is its own inverse.
    [[nodiscard]] chess::Bitboard mirrored(chess::Bitboard squares) const;

    std::size_t index = 0;
    int flips = 0;  ///< The bits of a square's index that change.
  };
  struct Losses {
    std::size_t index = 0;
    chess::Bitboard kings;
  };

  [[nodiscard]] Slot slot_of(const Placement& placement) const;
  [[nodiscard]] Placement placement_at(std::size_t index) const;
  [[nodiscard]] chess::Bitboard read(const std::vector<chess::Bitboard>& sets, const Placement& placement) const;

  std::vector<Losses> find_losses(std::vector<chess::Bitboard>& undecided) const;
  void win_by_conversion(const Lookup& lookup);
  void record(const Losses& losses, int distance);

  Placement sample_;
  bool is_mirrored_;
  std::vector<chess::Bitboard> safe_;
  std::vector<chess::Bitboard> lost_;
  std::vector<std::uint8_t> distances_;
};

}  // namespace takeback::endgames
