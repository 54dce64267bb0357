#include "library/exercise.hpp"

#include "training/public_puzzles.hpp"

namespace takeback::library {

std::string_view prefix_of(Drill drill) { return drill == Drill::mistakes ? "" : base::name_of(drill).substr(0, 1); }

std::optional<ExerciseId> ExerciseId::parse(std::string_view text) {
  if (text.starts_with(public_prefix) && training::is_public_id(text.substr(1))) {
    return ExerciseId{.drill = Drill::fresh, .public_id = std::string(text.substr(1))};
  }
  for (const Drill drill : base::all_values<Drill>()) {
    const std::string_view prefix = prefix_of(drill);
    if (const auto id = text.starts_with(prefix) ? PuzzleId::parse(text.substr(prefix.size())) : std::nullopt) {
      return ExerciseId{.drill = drill, .in_game = id};
    }
  }
  return std::nullopt;
}

std::string to_string(const ExerciseId& id) {
  return id.in_game ? std::string(prefix_of(id.drill)) + to_string(*id.in_game)
                    : std::string(public_prefix) + id.public_id;
}

CardId puzzle_card(PlayerId player, chess::PositionKey position) {
  // Signed, as SQLite spells it.
  return {
      .player = player, .kind = training::CardKind::puzzle, .key = std::to_string(static_cast<std::int64_t>(position))};
}

CardId one_off_card(PlayerId player, training::CardKind kind, const ExerciseId& id) {
  return {.player = player,
          .kind = kind,
          .key = to_string(id),
          .game = id.in_game ? std::optional(id.in_game->game) : std::nullopt};
}

std::string request_id_for(training::Day day) { return "day " + std::to_string(day.time_since_epoch().count()); }

}  // namespace takeback::library
