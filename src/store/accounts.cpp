#include "store/accounts.hpp"

#include "store/query.hpp"

namespace takeback::store {

using library::AccountId;

AccountId insert_account(Writer& writer, library::PlayerId player, game::Site site, std::string_view username) {
  execute(writer, "INSERT INTO accounts (player, site, username, name_key) VALUES (?1, ?2, ?3, fold(?3))", player, site,
          username);
  return AccountId{writer.connection().last_row_id()};
}

void rename_account(Writer& writer, AccountId id, std::string_view username) {
  execute(writer, "UPDATE accounts SET username = ?1, name_key = fold(?1) WHERE id = ?2", username, id);
}

void move_account(Writer& writer, AccountId id, library::PlayerId player) {
  execute(writer, "UPDATE accounts SET player = ? WHERE id = ?", player, id);
}

void remove_account(Writer& writer, AccountId id) { execute(writer, "DELETE FROM accounts WHERE id = ?", id); }

std::optional<AccountId> find_account(const Reader& reader, game::Site site, std::string_view username) {
  return select_first<AccountId>(reader, "SELECT id FROM accounts WHERE site = ? AND name_key = fold(?)", site,
                                 username);
}

std::optional<library::Account> load_account(const Reader& reader, AccountId id) {
  Query row(reader, R"(
      SELECT player, site, username, cursor,
             (SELECT count(*) FROM games WHERE games.site = accounts.site AND name_key IN (white_key, black_key)),
             synced_at, sync_imported, sync_skipped, sync_problem
      FROM accounts WHERE id = ?)",
            id);
  if (!row.next()) {
    return std::nullopt;
  }
  library::Account account{.id = id};
  row.take(account.player, account.site, account.username, account.cursor, account.games);
  if (const auto synced_at = row.take<std::optional<std::chrono::sys_seconds>>()) {
    library::SyncOutcome& outcome = account.last_sync.emplace(library::SyncOutcome{.at = *synced_at});
    row.take(outcome.imported, outcome.skipped, outcome.problem);
  }
  return account;
}

std::vector<library::Account> all_accounts(const Reader& reader) {
  std::vector<library::Account> accounts;
  for (const AccountId id : select_all<AccountId>(reader, "SELECT id FROM accounts ORDER BY id")) {
    if (auto account = load_account(reader, id)) {
      accounts.push_back(std::move(*account));
    }
  }
  return accounts;
}

bool save_cursor(Writer& writer, AccountId id, std::string_view cursor) {
  execute(writer, "UPDATE accounts SET cursor = ? WHERE id = ?", cursor, id);
  return select_one<int>(writer, "SELECT changes()") > 0;
}

void save_sync_outcome(Writer& writer, AccountId id, const library::SyncOutcome& outcome) {
  execute(writer,
          "UPDATE accounts SET (synced_at, sync_imported, sync_skipped, sync_problem) = (?, ?, ?, ?) WHERE id = ?",
          outcome.at, outcome.imported, outcome.skipped, outcome.problem, id);
}

std::vector<library::GameId> games_only_of(const Reader& reader, AccountId id) {
  return select_all<library::GameId>(reader,
                                     "SELECT id FROM owned_games WHERE (white_account = ?1 AND black_player ISNULL) OR "
                                     "(black_account = ?1 AND white_player ISNULL)",
                                     id);
}

}  // namespace takeback::store
