#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "app/importer.hpp"
#include "app/settings.hpp"
#include "library/player.hpp"
#include "sources/source.hpp"
#include "store/database.hpp"

// Accounts on Lichess and Chess.com, and the fetching of their games. Safe to use from many threads and processes.
namespace takeback::app {

struct AccountName {
  bool operator==(const AccountName&) const = default;

  game::Site site = game::Site::lichess;
  std::string username;
};

/// Reads lichess:NAME, chesscom:NAME or the address of a profile. Throws base::Error for anything else.
AccountName parse_account_name(std::string_view text);
std::string to_string(const AccountName& name);

/// A player's id, or the name of a player who is added if need be.
using Owner = std::variant<library::PlayerId, std::string>;

/// Looks the user up, and stores the account without fetching games. An unknown user, a closed account and being
/// offline each throw their own base::Error. Without an owner, a known account stays where it is, and a new one goes
/// to the player of its name.
library::Account add_account(store::Database& database, const Settings& settings, const AccountName& name,
                             const std::optional<Owner>& owner = std::nullopt,
                             const sources::Caller& caller = {.patience = sources::Patience::brief});

struct SyncReport {
  AccountName account;
  ImportReport games;                    ///< A skipped game has its address for a file name.
  std::optional<base::Message> problem;  ///< Why it stopped early.
};

struct SyncOptions {
  std::optional<std::int64_t> max_games;
  sources::Caller caller;
  /// Optional: called whenever games have been stored, with a guess at how many are still to come.
  std::function<void(const ImportReport& so_far, std::optional<std::int64_t> games_left)> on_progress;
};

/// Fetches the games that the account has not had yet, newest first, and records the outcome. Games are stored as they
/// come, each batch in one transaction with the cursor, so however this ends the next sync brings just the rest.
/// A failure of the site, or a stop, is the report's problem. An unknown id throws base::Error.
SyncReport sync_account(store::Database& database, const Settings& settings, library::AccountId id,
                        const SyncOptions& options = {});

sources::Access site_access(const Settings& settings, game::Site site);

}  // namespace takeback::app
