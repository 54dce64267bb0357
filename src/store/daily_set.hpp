#pragma once

#include <optional>
#include <vector>

#include "library/exercise.hpp"
#include "store/database.hpp"

namespace takeback::store {

/// None unless the player has chosen one.
std::optional<int> load_set_size(const Reader& reader, library::PlayerId player);
void save_set_size(Writer& writer, library::PlayerId player, int size);

/// In their order. A place is done once its card has a review on that day, and skipped too if its card is retired.
std::vector<library::Place> places_on(const Reader& reader, library::PlayerId player, training::Day day);
/// Does nothing if the slot is taken, as by another tab.
void add_place(Writer& writer, training::Day day, const library::Place& place);
void skip_place(Writer& writer, library::PlayerId player, training::Day day, int slot);
/// On any day, those that were not filled with something due.
int count_new_places(const Reader& reader, library::PlayerId player);

}  // namespace takeback::store
