#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "training/exercise.hpp"

namespace takeback::training {

enum class HintLevel : std::uint8_t { idea, piece, move };

constexpr auto enum_names(HintLevel /*tag*/) { return base::names("idea", "piece", "move"); }

/// What a position is about.
enum class Idea : std::uint8_t {
  mate,
  material,  ///< The solver can win some.
  threat,    ///< The opponent threatens to.
  king,      ///< The solver's can be mated.
  care,      ///< A natural move gives something away.
  quiet,
};

constexpr auto enum_names(Idea /*tag*/) { return base::names("mate", "material", "threat", "king", "care", "quiet"); }

/// Each level has all that the one before has.
struct Hint {
  Idea idea = Idea::quiet;
  std::optional<tactics::Motif> motif{};  ///< Of the mate, or of the win of material.
  std::optional<chess::Square> piece{};
  std::optional<chess::Move> move{};
};

Hint hint_for(const Exercise& exercise, std::size_t step, HintLevel level);

}  // namespace takeback::training
