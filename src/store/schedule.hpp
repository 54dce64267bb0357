#pragma once

#include <optional>
#include <vector>

#include "library/card.hpp"
#include "store/database.hpp"

// Cards of every kind, and the log of their reviews. A card comes into being with the first change to it, for which its
// player and its game must exist.
namespace takeback::store {

std::optional<library::Card> load_card(const Reader& reader, const library::CardId& id);
std::vector<library::Card> cards_of(const Reader& reader, library::PlayerId player, training::CardKind kind);
/// Those of every kind that are due on that day or before, and not retired.
std::vector<library::Card> due_cards(const Reader& reader, library::PlayerId player, training::Day day);

/// Logs the review, and schedules the next. False, and nothing changes, if the card has one with that request id.
bool save_review(Writer& writer, const library::CardReview& review);
/// The earliest first.
std::vector<library::CardReview> reviews_of(const Reader& reader, library::PlayerId player);
std::vector<library::CardReview> reviews_of(const Reader& reader, const library::CardId& id);
/// The days with a review, the latest first.
std::vector<training::Day> days_trained(const Reader& reader, library::PlayerId player);

/// Does nothing if there is one.
void add_card(Writer& writer, const library::CardId& id);
/// Makes a card due on that day, unless it has a schedule already.
void enrol_card(Writer& writer, const library::CardId& id, training::Day day);
void set_starred(Writer& writer, const library::CardId& id, bool starred);
void set_retired(Writer& writer, const library::CardId& id, bool retired);

/// Where both players have a card, the keeper's is scheduled from the reviews of both.
void merge_schedules(Writer& writer, library::PlayerId keeper, library::PlayerId absorbed);

}  // namespace takeback::store
