#include "store/notes.hpp"

#include "store/query.hpp"

namespace takeback::store {

void save_note(Writer& writer, library::GameId game, const library::Note& note) {
  execute(writer, "INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", game, note.ply, note.text);
}

void remove_note(Writer& writer, library::GameId game, int ply) {
  execute(writer, "DELETE FROM notes WHERE game = ? AND ply = ?", game, ply);
}

std::vector<library::Note> notes_on(const Reader& reader, library::GameId game) {
  std::vector<library::Note> notes;
  for (Query row(reader, "SELECT ply, text FROM notes WHERE game = ? ORDER BY ply", game); row.next();) {
    notes.push_back({.ply = row.take<int>(), .text = row.take<std::string>()});
  }
  return notes;
}

}  // namespace takeback::store
