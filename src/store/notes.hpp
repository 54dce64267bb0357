#pragma once

#include <vector>

#include "library/ids.hpp"
#include "library/note.hpp"
#include "store/database.hpp"

namespace takeback::store {

/// Replaces the note on that position.
void save_note(Writer& writer, library::GameId game, const library::Note& note);
void remove_note(Writer& writer, library::GameId game, int ply);
/// In the order of the game.
std::vector<library::Note> notes_on(const Reader& reader, library::GameId game);

}  // namespace takeback::store
