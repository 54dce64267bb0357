#include "store/daily_set.hpp"

#include <string>

#include "store/query.hpp"

namespace takeback::store {

using library::PlayerId;
using training::Day;

std::optional<int> load_set_size(const Reader& reader, PlayerId player) {
  return select_first<int>(reader, "SELECT size FROM set_sizes WHERE player = ?", player);
}

void save_set_size(Writer& writer, PlayerId player, int size) {
  execute(writer, "INSERT OR REPLACE INTO set_sizes VALUES (?, ?)", player, size);
}

std::vector<library::Place> places_on(const Reader& reader, PlayerId player, Day day) {
  Query row(reader, R"(
      SELECT slot, source, kind, key, game,
             EXISTS (SELECT 1 FROM card_reviews WHERE card = cards.id AND day = places.day),
             skipped OR coalesce(retired, source = 'due'), exercise
      FROM places LEFT JOIN cards USING (player, kind, key)
      WHERE player = ? AND day = ? ORDER BY slot)",
            player, day);
  std::vector<library::Place> places;
  while (row.next()) {
    library::Place& place = places.emplace_back(library::Place{.card = {.player = player}});
    row.take(place.slot, place.source, place.card.kind, place.card.key, place.card.game, place.is_done,
             place.is_skipped);
    place.is_skipped = place.is_skipped && !place.is_done;
    place.exercise = library::ExerciseId::parse(row.take<std::string>());
  }
  return places;
}

void add_place(Writer& writer, Day day, const library::Place& place) {
  execute(writer, "INSERT OR IGNORE INTO places SELECT id, ?, ?, ?, ?, ?, ?, FALSE FROM players WHERE id = ?", day,
          place.slot, place.source, place.card.kind, place.card.key,
          place.exercise ? to_string(*place.exercise) : std::string(), place.card.player);
}

void skip_place(Writer& writer, PlayerId player, Day day, int slot) {
  execute(writer, "UPDATE places SET skipped = TRUE WHERE player = ? AND day = ? AND slot = ?", player, day, slot);
}

int count_new_places(const Reader& reader, PlayerId player) {
  return select_one<int>(reader, "SELECT count(*) FROM places WHERE player = ? AND source <> 'due'", player);
}

}  // namespace takeback::store
