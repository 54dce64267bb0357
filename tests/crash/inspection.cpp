#include "crash/inspection.hpp"

#include <stdexcept>
#include <string>
#include <string_view>

#include <fcntl.h>

#include "base/descriptor.hpp"
#include "store/query.hpp"
#include "support/paths.hpp"

namespace takeback::crash {
namespace {

/// The byte of the -shm file that a writer locks, by SQLite's "WAL-mode File Format".
constexpr off_t write_lock_byte = 120;

constexpr std::string_view faults_sql = R"(
  SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'
  UNION ALL SELECT 'a dangling row in ' || "table" FROM pragma_foreign_key_check
  UNION ALL SELECT 'half of game ' || id FROM games
            WHERE id NOT IN (SELECT game FROM game_bodies) OR id NOT IN (SELECT game FROM digests)
  UNION ALL SELECT 'nothing derived from the analysis of game ' || game FROM analyses
            WHERE game NOT IN (SELECT game FROM derived WHERE profile IS NOT NULL)
  UNION ALL SELECT 'two copies of ' || site_id FROM games WHERE site_id IS NOT NULL GROUP BY site_id HAVING count(*) > 1
  UNION ALL SELECT 'attempts without a review' WHERE EXISTS (SELECT 1 FROM attempts)
            AND NOT EXISTS (SELECT 1 FROM card_reviews))";

constexpr std::string_view facts_sql = R"(
  SELECT 'imported ' || event FROM games WHERE site_id IS NULL
  UNION ALL SELECT 'synced ' || site_id FROM games WHERE site_id IS NOT NULL
  UNION ALL SELECT 'at least ' || row_number() OVER () || ' synced' FROM games WHERE site_id IS NOT NULL
  UNION ALL SELECT 'analysed ' || game || ' ' || profile FROM analyses
  UNION ALL SELECT 'attempt ' || request_id FROM attempts)";

}  // namespace

Facts stored_facts(const std::filesystem::path& data_folder) {
  const test::TempDir copy;
  for (const char* const name : {"takeback.db", "takeback.db-wal"}) {
    if (std::filesystem::exists(data_folder / name)) {
      std::filesystem::copy_file(data_folder / name, copy / name);
    }
  }
  store::Connection connection(copy / "takeback.db");
  if (store::Query fault(connection, faults_sql); fault.next()) {
    throw std::runtime_error("the library is not whole: " + fault.take<std::string>());
  }
  Facts facts;
  for (store::Query row(connection, facts_sql); row.next();) {
    facts.insert(row.take<std::string>());
  }
  return facts;
}

bool is_being_written(const std::filesystem::path& data_folder) {
  const base::Descriptor index(open((data_folder / "takeback.db-shm").c_str(), O_RDONLY | O_CLOEXEC));
  struct flock lock{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = write_lock_byte, .l_len = 1};
  return fcntl(index.get(), F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

}  // namespace takeback::crash
