#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/enum_names.hpp"
#include "library/player.hpp"
#include "store/database.hpp"

// The people of a library, their spellings and their accounts. An unknown id is a base::Error.
namespace takeback::app {

std::vector<library::Player> list_players(store::Database& database);
library::Player get_player(store::Database& database, library::PlayerId id);

/// The player with that name, spelling or account.
library::PlayerName named_player(store::Database& database, std::string_view name);
/// Without a name, the library's first player, if it has one.
std::optional<library::PlayerName> choose_player(store::Database& database, const std::optional<std::string>& name);

/// The name becomes the player's first spelling, so games that have it are theirs at once.
library::Player add_player(store::Database& database, std::string_view name);
library::Player rename_player(store::Database& database, library::PlayerId id, std::string_view name);
/// The games and the work done on them stay.
void remove_player(store::Database& database, library::PlayerId id);
library::Player merge_players(store::Database& database, library::PlayerId keeper, library::PlayerId absorbed);

library::Player add_spelling(store::Database& database, library::PlayerId id, std::string_view name);
library::Player remove_spelling(store::Database& database, library::PlayerId id, std::string_view name);

/// Names in games that are no player's and contain `part`, the most frequent first.
std::vector<library::NameCount> unowned_names(store::Database& database, std::string_view part, std::size_t limit);

/// The account that a text such as "lichess:NAME" stands for.
library::AccountId named_account(store::Database& database, std::string_view site_and_user);

enum class AccountGames : std::uint8_t { keep, remove };

constexpr auto enum_names(AccountGames /*tag*/) { return base::names("keep", "remove"); }

/// What would go if the account's games were removed with it. Games against the library's other players would stay.
library::Removal account_removal(store::Database& database, library::AccountId id);
/// Games that are kept remain the player's.
void remove_account(store::Database& database, library::AccountId id, AccountGames games);

// For other services, within a transaction of theirs.
library::PlayerName require_player(const store::Reader& reader, library::PlayerId id);
library::Account require_account(const store::Reader& reader, library::AccountId id);
/// The player with that name, spelling or account, or else a new one without a spelling.
library::PlayerId find_or_add_player(store::Writer& writer, std::string_view name);

}  // namespace takeback::app
