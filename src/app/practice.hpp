#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "app/exercises.hpp"

// Free practice: any number of exercises of one drill, chosen by a filter.
namespace takeback::app {

struct PracticeRequest {
  library::Drill drill = library::Drill::mistakes;
  /// Without a player, it is the library's first player's. Fresh puzzles heed only the motif and the level.
  library::ExerciseFilter filter{};
  training::Moment now;
  std::vector<library::ExerciseId> seen{};  ///< In this sitting, and so not to be set again.
};

struct PracticeStep {
  std::optional<library::PlayerId> player{};
  std::optional<OpenExercise> exercise{};
  /// How many are left, this one included, as far as they are considered. Only one's own errors are counted.
  std::optional<int> left{};
};

PracticeStep next_in_practice(Application& application, PracticeRequest request, const std::stop_token& stop = {});

/// The next few that have not been checked. The filter must have a player.
std::vector<library::ExerciseId> unchecked_in_practice(const store::Reader& reader, const PracticeRequest& request);

}  // namespace takeback::app
