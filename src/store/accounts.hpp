#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "library/player.hpp"
#include "store/database.hpp"

namespace takeback::store {

library::AccountId insert_account(Writer& writer, library::PlayerId player, game::Site site, std::string_view username);
void rename_account(Writer& writer, library::AccountId id, std::string_view username);
void move_account(Writer& writer, library::AccountId id, library::PlayerId player);
void remove_account(Writer& writer, library::AccountId id);

/// The user name is compared without case.
std::optional<library::AccountId> find_account(const Reader& reader, game::Site site, std::string_view username);
std::optional<library::Account> load_account(const Reader& reader, library::AccountId id);
std::vector<library::Account> all_accounts(const Reader& reader);

/// False if there is no such account.
bool save_cursor(Writer& writer, library::AccountId id, std::string_view cursor);
void save_sync_outcome(Writer& writer, library::AccountId id, const library::SyncOutcome& outcome);

/// The account's games, but for those against another of the library's players or accounts.
std::vector<library::GameId> games_only_of(const Reader& reader, library::AccountId id);

}  // namespace takeback::store
