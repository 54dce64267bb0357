#pragma once

#include <cstddef>
#include <optional>

#include "explain/draft.hpp"

// What a move threatens that was not threatened before it.
namespace takeback::explain {

struct NewThreat {
  std::size_t ply = 0;
  std::optional<chess::Move> mate;      ///< The first move of a mate by checks.
  std::optional<chess::Square> target;  ///< A piece that the moved man attacks, and could win.
};

/// By the move at `ply`. At least one of `mate` and `target` is set.
std::optional<NewThreat> find_new_threat(const tactics::Line& line, std::size_t ply);

/// One sentence: the line's first move makes the threat, or allows the reply that does.
void tell_threat(Draft& draft, const tactics::Line& line, const NewThreat& threat);

}  // namespace takeback::explain
