#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "library/mailing.hpp"
#include "store/database.hpp"

namespace takeback::store {

std::optional<library::Subscription> load_subscription(const Reader& reader, library::PlayerId player);
std::vector<library::Subscription> all_subscriptions(const Reader& reader);
void save_subscription(Writer& writer, const library::Subscription& subscription);
/// Takes the addresses out of the record too, which stays so that nothing is sent again.
void remove_subscription(Writer& writer, library::PlayerId player);

std::optional<library::Mailing> load_mailing(const Reader& reader, library::PlayerId player, training::Day day);
/// Whether a mail of one of those days, both included, may have arrived.
bool has_been_mailed(const Reader& reader, library::PlayerId player, training::Day first, training::Day last);
/// The last to be saved, of drills or a test.
std::optional<library::Mailing> latest_mailing(const Reader& reader, library::PlayerId player);
/// In place of the player's one of that day, or of their test mail. Does nothing if the player is gone.
void save_mailing(Writer& writer, const library::Mailing& mailing);

std::vector<library::MailedPuzzle> mailed_puzzles(const Reader& reader, library::PlayerId player);
/// Does nothing if the player is gone.
void add_mailed_puzzles(Writer& writer, library::PlayerId player, std::span<const library::MailedPuzzle> puzzles);
void remove_mailed_puzzles(Writer& writer, library::PlayerId player, std::span<const library::MailedPuzzle> puzzles);

/// The keeper's subscription stays, if there is one. What either has been sent counts as sent.
void merge_mailings(Writer& writer, library::PlayerId keeper, library::PlayerId absorbed);

}  // namespace takeback::store
