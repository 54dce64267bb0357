#include "store/migrations.hpp"

#include <fmt/core.h>

#include "store/query.hpp"

namespace takeback::store {

void refuse_newer(Connection& connection, std::size_t newest_known) {
  Query row(connection, "PRAGMA user_version");
  row.next();
  if (const auto version = row.take<std::size_t>(); version > newest_known) {
    throw base::Error(
        base::ErrorKind::unavailable,
        {"store.newer", {{"path", connection.file().string()}, {"found", version}, {"known", newest_known}}});
  }
}

std::size_t format_version(Connection& connection, std::size_t newest_known) {
  Query row(connection,
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) "
            "FROM pragma_user_version, pragma_application_id");
  row.next();
  std::size_t version = 0;
  std::uint32_t application = 0;
  int tables = 0;
  row.take(version, application, tables);
  if (application != application_id && tables > 0) {
    throw base::Error(base::ErrorKind::unavailable, {"store.foreign", {{"path", connection.file().string()}}});
  }
  refuse_newer(connection, newest_known);
  return version;
}

void migrate(Connection& connection, std::span<const base::EmbeddedFile> scripts,
             const std::function<void()>& before_upgrade) {
  const bool is_current = format_version(connection, scripts.size()) == scripts.size();
  // Also for a current file: it may be a backup, which has no log.
  connection.use_write_ahead_log();
  if (is_current) {
    return;
  }
  connection.execute("BEGIN IMMEDIATE");
  // Another process may have got there first.
  if (const std::size_t version = format_version(connection, scripts.size()); version < scripts.size()) {
    if (version > 0 && before_upgrade) {
      before_upgrade();
    }
    for (const base::EmbeddedFile& script : scripts.subspan(version)) {
      connection.execute(std::string(script.bytes));
    }
    connection.execute(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, scripts.size()));
  }
  connection.execute("COMMIT");
}

}  // namespace takeback::store
