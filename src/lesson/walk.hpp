#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "explain/evidence.hpp"
#include "explain/explanation.hpp"
#include "lesson/scene.hpp"

namespace takeback::lesson {

/// Later moves of a line are only named.
inline constexpr std::size_t most_described_plies = 9;

/// Plays an engine's line out move by move, and says each sentence of its explanation on the board that it is about.
class Walk {
public:
  /// `start` is the scene to go on from: the board before the line, with its chapter and chances. The line is shown
  /// as far as the explanation needs, and for `least_plies` if nothing is won or lost before.
  Walk(Scene start, chess::Color player, Tone tone, const explain::Branch& branch, explain::Explanation why,
       std::size_t least_plies);

  [[nodiscard]] std::size_t plies() const { return moves_.size(); }

  /// The board after so many plies, with nothing said.
  [[nodiscard]] Scene still(std::size_t plies) const;
  /// The making of the move that completes so many plies, from 2 on.
  [[nodiscard]] Scene call(std::size_t plies) const;
  /// What the explanation says after so many plies.
  [[nodiscard]] std::vector<Scene> remarks(std::size_t plies) const;
  /// The calls and remarks from so many plies to the end.
  [[nodiscard]] std::vector<Scene> from(std::size_t plies) const;

private:
  struct Remark {
    std::size_t plies;
    base::Message sentence;
  };

  [[nodiscard]] std::size_t place_of(const base::Message& sentence, std::size_t previous) const;
  [[nodiscard]] std::optional<std::size_t> find_move(std::string_view san, std::size_t first, std::size_t step) const;

  Scene start_;
  chess::Color player_;
  Tone tone_;
  explain::Explanation why_;
  std::vector<chess::Move> moves_;
  tactics::Line line_;
  std::vector<Remark> remarks_;
};

base::Param san_param(std::string_view name, const chess::Position& position, chess::Move move);

inline Arrow arrow_for(chess::Move move, Tone tone) { return {move.from(), move.destination(), tone}; }

}  // namespace takeback::lesson
