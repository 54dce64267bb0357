#include "store/migrations.hpp"

#include <fmt/core.h>

#include "store/query.hpp"

namespace takeback::store {
namespace {

constexpr std::int64_t takeback_application_id = 0x546b6263;  // "Tkbc"

std::size_t format_version(Connection& connection, std::size_t newest_known) {
  Query row(connection,
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) "
            "FROM pragma_user_version, pragma_application_id");
  row.next();
  std::size_t version = 0;
  std::int64_t application = 0;
  int tables = 0;
  row.take(version, application, tables);
  const std::string path = connection.file().string();
  if (application != takeback_application_id && tables > 0) {
    throw base::Error(base::ErrorKind::unavailable, {"store.foreign", {{"path", path}}});
  }
  if (version > newest_known) {
    throw base::Error(base::ErrorKind::unavailable,
                      {"store.newer", {{"path", path}, {"found", version}, {"known", newest_known}}});
  }
  return version;
}

}  // namespace

void migrate(Connection& connection, std::span<const base::EmbeddedFile> scripts) {
  while (format_version(connection, scripts.size()) < scripts.size()) {
    connection.use_write_ahead_log();
    connection.execute("BEGIN IMMEDIATE");
    // Another process may have got there first.
    if (const std::size_t version = format_version(connection, scripts.size()); version < scripts.size()) {
      connection.execute(std::string(scripts[version].bytes));
      connection.execute(
          fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", takeback_application_id, version + 1));
    }
    connection.execute("COMMIT");
  }
}

}  // namespace takeback::store
