#pragma once

#include <vector>

#include "library/attempt.hpp"
#include "library/exercise.hpp"
#include "store/database.hpp"

namespace takeback::store {

/// Does nothing if the card has the same on that day.
void save_try(Writer& writer, const library::Try& entry);
bool has_had_hint(const Reader& reader, const library::CardId& card, training::Day day);

/// Of the reviews since a day, the most frequent motif first.
std::vector<library::MotifResults> results_by_motif(const Reader& reader, library::PlayerId player,
                                                    training::Day since);
/// Of a player's reviews of one kind of card, the latest first.
std::vector<training::Grade> latest_grades(const Reader& reader, library::PlayerId player, training::CardKind kind,
                                           int count);
int count_reviews(const Reader& reader, library::PlayerId player, training::CardKind kind);

}  // namespace takeback::store
