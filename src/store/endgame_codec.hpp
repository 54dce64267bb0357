#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "endgames/exercise.hpp"

namespace takeback::store {

/// JSON with a member for each of the exercise's own, but for its result. Moves and scores are in their packed forms.
std::string encode_endgame(const endgames::Exercise& exercise);
/// Gives nothing for damage.
std::optional<endgames::Exercise> decode_endgame(std::string_view text);

}  // namespace takeback::store
