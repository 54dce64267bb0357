#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/message.hpp"
#include "chess/position.hpp"
#include "endgames/goal.hpp"

namespace takeback::endgames {

/// A textbook position. The player is the side to move.
struct Basic {
  [[nodiscard]] chess::Position position() const;
  [[nodiscard]] base::Message name() const { return {std::string("basic.").append(id).append(".name")}; }
  [[nodiscard]] base::Message idea() const { return {std::string("basic.").append(id).append(".idea")}; }

  std::string_view id;  ///< Attempts are stored under it, so it never changes.
  Goal goal = Goal::win;
  std::string_view fen;
};

/// Within each family, in the order in which to learn them.
std::span<const Basic> basics();
/// Null if there is none.
const Basic* find_basic(std::string_view id);

}  // namespace takeback::endgames
