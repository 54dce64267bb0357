#pragma once

#include <cstdint>
#include <optional>

#include <tl/expected.hpp>

#include "base/enum_names.hpp"
#include "base/message.hpp"
#include "game/game.hpp"

namespace takeback::game {

enum class SkipReason : std::uint8_t {
  illegal_move,
  ambiguous_move,
  null_move,
  truncated,
  no_moves,
  invalid_position,
  unsupported_variant,
  too_large,
};

constexpr auto enum_names(SkipReason /*tag*/) {
  return base::names("illegal_move", "ambiguous_move", "null_move", "truncated", "no_moves", "invalid_position",
                     "unsupported_variant", "too_large");
}

/// Why one game of a file or a site's reply cannot be used.
struct Skip {
  bool operator==(const Skip&) const = default;

  SkipReason reason = SkipReason::illegal_move;
  base::Message message;
  std::optional<int> line;  ///< Of the fault, from 1.
};

/// What a reader gives for each game that it meets.
using ReadGame = tl::expected<Game, Skip>;

}  // namespace takeback::game
