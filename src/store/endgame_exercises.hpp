#pragma once

#include <optional>
#include <vector>

#include "library/endgame.hpp"
#include "store/database.hpp"

namespace takeback::store {

/// Returns it with its id.
library::EndgameExercise insert_endgame(Writer& writer, library::EndgameExercise exercise);
std::optional<library::EndgameExercise> load_endgame(const Reader& reader, library::EndgameExerciseId id);
/// The sitting at that position that has had no finish yet.
std::optional<library::EndgameExercise> open_endgame(const Reader& reader, const std::string& key,
                                                     std::optional<library::PlayerId> player);
/// The first result is dated `now`, and goes to the schedule.
void update_endgame(Writer& writer, const library::EndgameExercise& exercise, const training::Moment& now);

/// Whose exercise it is today.
std::optional<library::PlayerId> trainee_of(const Reader& reader, const library::EndgameExercise& exercise);

/// At basic positions and at those of the player's games, the earliest first.
std::vector<library::EndgameAttempt> endgame_attempts_of(const Reader& reader, std::optional<library::PlayerId> player);

/// What was practised while the library had no player becomes this one's.
void adopt_endgames(Writer& writer, library::PlayerId player);
void merge_endgames(Writer& writer, library::PlayerId keeper, library::PlayerId absorbed);

}  // namespace takeback::store
