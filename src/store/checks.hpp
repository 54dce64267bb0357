#pragma once

#include <optional>
#include <string_view>

#include "library/exercise.hpp"
#include "store/database.hpp"
#include "training/answer.hpp"
#include "training/exercise.hpp"

// What the engine has found about the positions of exercises. What an older version of the checks found is not seen.
namespace takeback::store {

struct StoredCheck {
  training::Check check;
  training::Use use = training::Use::none;
};

std::optional<StoredCheck> load_check(const Reader& reader, library::CheckKey key);
/// The first to be stored stays, since someone may be in the middle of its solution.
void save_check(Writer& writer, library::CheckKey key, const StoredCheck& made, std::string_view engine);

/// A move that the engine has judged once is judged the same ever after.
std::optional<training::Weighing> load_weighing(const Reader& reader, chess::PositionKey position, chess::Move move);
void save_weighing(Writer& writer, chess::PositionKey position, const training::Weighing& weighing);

}  // namespace takeback::store
