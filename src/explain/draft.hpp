#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "explain/evidence.hpp"
#include "explain/explanation.hpp"

namespace takeback::explain {

/// The board after so many plies of a line.
struct Spot {
  [[nodiscard]] const chess::Position& position() const { return position_after(line, plies); }
  [[nodiscard]] const chess::Board& board() const { return position().board(); }

  const tactics::Line& line;
  std::size_t plies;
};

/// An explanation being written. Whatever puts a move, a man or a score into a sentence also records the claim that
/// it makes, and the squares and arrows are drawn from the claims, so words, picture and checks cannot drift apart.
///
/// For translators' sake a man is given as its role's name, to be declined by `select`, and moves are English SAN in
/// parameters that end in _san, whose piece letters the formatter replaces.
class Draft {
public:
  /// Starts a sentence. The calls that follow fill in its parameters.
  Draft& say(std::string_view key);

  Draft& side(chess::Color side);
  /// A parameter that a claim made beside it vouches for.
  Draft& with(base::Param param);
  /// NAME_san.
  Draft& move(std::string_view name, const tactics::Line& line, std::size_t ply);
  /// line_san: the plies from `from` up to `to`.
  Draft& moves(const tactics::Line& line, std::size_t from, std::size_t to);
  /// NAME and NAME_square.
  Draft& man(std::string_view name, Spot spot, chess::Color color, chess::Square square);
  /// NAME, in percent.
  Draft& chances(std::string_view name, const Branch& branch);
  /// NAME: the moves to mate, for whichever side has it.
  Draft& mate_distance(std::string_view name, const Branch& branch);

  Draft& claim(Spot spot, Statement statement);
  Draft& deny(Spot spot, Statement statement);

  /// Chooses the board that the squares and arrows are drawn on, unless an earlier sentence has.
  Draft& focus(std::size_t plies);
  Draft& mark(chess::Bitboard squares);
  /// Makes this the line to play out, if it is the first or goes further than the one so far.
  Draft& show(const tactics::Line& line, std::size_t plies);

  /// `start` is the position before the move.
  [[nodiscard]] Explanation finish(const chess::Position& start) const;

private:
  Explanation explanation_;
  std::optional<std::size_t> focus_;
};

}  // namespace takeback::explain
