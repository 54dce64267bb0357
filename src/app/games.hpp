#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "explain/explain.hpp"
#include "library/game_query.hpp"
#include "library/game_summary.hpp"
#include "library/note.hpp"
#include "library/player.hpp"
#include "repertoire/trap_encounter.hpp"
#include "review/review.hpp"
#include "store/database.hpp"
#include "training/selection.hpp"

// Looking at the library's games, writing on them and removing them. An unknown id is a base::Error.
namespace takeback::app {

library::GamePage list_games(store::Database& database, const library::GameQuery& query);

/// The game that someone means by its id, or by its address on Lichess or Chess.com.
library::GameId find_game(store::Database& database, std::string_view id_or_link);

struct ReviewOptions {
  review::Scheme scheme = review::Scheme::standard;
  std::optional<library::PlayerId> viewer;   ///< Decides the side in a game between two of the library's players.
  std::optional<analysis::Profile> profile;  ///< By default, the game's most thorough analysis.
};

struct GameReview {
  library::GameSummary summary;
  game::Game game;
  std::optional<facts::GameFacts> facts;
  review::Review review;
  std::vector<explain::Commentary> commentary;  ///< One for each ply.
  training::Selection puzzles;                  ///< Of both sides.
  std::vector<library::Note> notes;
  std::vector<repertoire::TrapEncounter> traps;
};

GameReview review_game(const store::Reader& reader, library::GameId id, const ReviewOptions& options);
/// Without `commentary` and `puzzles`, which take most of the time.
GameReview label_game(const store::Reader& reader, library::GameId id, const ReviewOptions& options);

/// Replaces the note on a position. Blank text removes it.
void set_note(store::Database& database, library::GameId id, const library::Note& note);

library::Removal game_removal(store::Database& database, library::GameId id);
void remove_game(store::Database& database, library::GameId id);

game::Game require_game(const store::Reader& reader, library::GameId id);

}  // namespace takeback::app
