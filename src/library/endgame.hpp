#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "endgames/exercise.hpp"
#include "endgames/family.hpp"
#include "endgames/game_endings.hpp"
#include "endgames/progress.hpp"
#include "library/card.hpp"

namespace takeback::library {

enum class EndgameExerciseId : std::int64_t {};

/// One sitting at an ending.
struct EndgameExercise {
  /// What its result is scheduled as. There is none for a position that the player set up.
  [[nodiscard]] std::optional<CardReview> review_for(PlayerId trainee, const training::Moment& when) const;

  EndgameExerciseId id{};
  /// The id of a basic position, or that of a move in a game. None for a position that the player set up.
  std::optional<std::string> key;
  std::optional<GameId> game;
  /// None while the library has no player, and for a position from a game: that is whoever's the game is.
  std::optional<PlayerId> player;
  /// Counts the changes, so that a request that was made for another position can be told.
  int revision = 0;
  std::string last_action;
  endgames::Exercise play;
};

struct EndgameAttempt {
  std::string key;
  endgames::Family family = endgames::Family::pawn;
  std::optional<endgames::Attempt> outcome;  ///< None while it is under way.
};

/// The position before a move that changed the result of an ending.
struct SpoiledEnding {
  PuzzleId move;
  endgames::Family family = endgames::Family::pawn;
  endgames::Goal goal = endgames::Goal::win;
};

struct EndgameTrial {
  GameId game{};
  endgames::Trial trial;
};

}  // namespace takeback::library
