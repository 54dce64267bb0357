#include "store/integrity.hpp"

#include <string>
#include <string_view>

#include "store/analyses.hpp"
#include "store/games.hpp"
#include "store/migrations.hpp"
#include "store/query.hpp"

namespace takeback::store {
namespace {

void require_no_finding(const Reader& reader, std::string_view pragma) {
  if (const auto finding = select_one<std::string>(reader, pragma); finding != "ok") {
    // A first line only names the database.
    throw reader.connection().damaged(finding.substr(finding.rfind('\n') + 1));
  }
}

void read_every_game(const Reader& reader) {
  for (const library::GameId id : all_games(reader)) {
    if (!load_game(reader, id)) {
      throw reader.connection().damaged("game " + library::to_string(id));
    }
    for (const analysis::Profile profile : profiles_of(reader, id)) {
      load_analysis(reader, id, profile);
    }
  }
}

}  // namespace

void check_structure(const Reader& reader) { require_no_finding(reader, "PRAGMA quick_check(1)"); }

void check_integrity(const Reader& reader) {
  require_no_finding(reader, "PRAGMA integrity_check(1)");
  if (const auto table = select_first<std::string>(reader, "PRAGMA foreign_key_check")) {
    throw reader.connection().damaged("a row of " + *table + " refers to a missing one");
  }
}

Contents check_library(const std::filesystem::path& file, const std::stop_token& stop) {
  Database database = Database::inspect(file, stop);
  const Reader reader = database.read();
  const std::size_t format = format_version(reader.connection());
  check_integrity(reader);
  if (format == migrations().size()) {
    read_every_game(reader);
  }
  return {.format = format, .games = format == 0 ? 0 : count_games(reader)};
}

}  // namespace takeback::store
