#include "store/connection.hpp"

#include <chrono>
#include <thread>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>

#include "library/names.hpp"

namespace takeback::store {
namespace {

constexpr std::chrono::milliseconds longest_wait_for_a_lock = std::chrono::seconds(30);
constexpr std::chrono::milliseconds pause_between_tries{10};
constexpr int primary_code_mask = 0xff;

/// fold(text) in SQL. SQLite's own lower() knows only ASCII.
void fold_in_sql(sqlite3_context* context, int /*count*/, sqlite3_value** arguments) noexcept {
  const auto* const text = static_cast<const char*>(sqlite3_value_blob(*arguments));
  try {
    const std::string folded = library::fold({text, static_cast<std::size_t>(sqlite3_value_bytes(*arguments))});
    sqlite3_result_text64(context, folded.c_str(), folded.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
  } catch (const std::exception& error) {
    sqlite3_result_error(context, error.what(), -1);
  }
}

}  // namespace

Connection::Connection(std::filesystem::path file) : file_(std::move(file)) {
  try {
    // An absolute path cannot be taken for one of SQLite's file: addresses.
    handle_ = std::make_unique<SQLite::Database>(std::filesystem::absolute(file_).string(),
                                                 SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX,
                                                 static_cast<int>(longest_wait_for_a_lock.count()));
    handle_->createFunction("fold", 1, true, nullptr, fold_in_sql);
  } catch (const SQLite::Exception& error) {
    fail(error);
  }
  // With a write-ahead log, NORMAL loses nothing when the program dies, and at worst the last commits in a power cut.
  execute("PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL");
}

Connection::~Connection() = default;

void Connection::execute(const std::string& script) {
  try {
    handle_->exec(script);
  } catch (const SQLite::Exception& error) {
    fail(error);
  }
}

void Connection::use_write_ahead_log() {
  // SQLite does not wait for the lock that this switch needs, and two programs may start on a new folder together.
  constexpr const char* pragma = "PRAGMA journal_mode = WAL";
  const auto deadline = std::chrono::steady_clock::now() + longest_wait_for_a_lock;
  while (handle_->tryExec(pragma) == SQLITE_BUSY && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(pause_between_tries);
  }
  execute(pragma);
}

void Connection::roll_back() noexcept {
  if (sqlite3_get_autocommit(handle_->getHandle()) == 0) {
    handle_->tryExec("ROLLBACK");
  }
}

SQLite::Statement& Connection::prepare(std::string_view sql) {
  if (const auto found = statements_.find(sql); found != statements_.end()) {
    return *found->second;
  }
  try {
    return *statements_.emplace(sql, std::make_unique<SQLite::Statement>(*handle_, std::string(sql))).first->second;
  } catch (const SQLite::Exception& error) {
    fail(error);
  }
}

std::int64_t Connection::last_row_id() const { return handle_->getLastInsertRowid(); }

base::Error Connection::damaged(std::string_view cause) const {
  return {base::ErrorKind::unavailable, {"store.damaged", {{"path", file_.string()}, {"cause", cause}}}};
}

void Connection::fail(const SQLite::Exception& error) const {
  const auto unavailable = [&](const char* key) {
    return base::Error(base::ErrorKind::unavailable,
                       {key, {{"path", file_.parent_path().string()}, {"cause", error.what()}}});
  };
  switch (error.getErrorCode() & primary_code_mask) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: throw damaged(error.what());
    case SQLITE_FULL: throw unavailable("store.disk_full");
    case SQLITE_BUSY: throw unavailable("store.busy");
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
    case SQLITE_PERM:
    case SQLITE_READONLY: throw unavailable("store.unwritable");
    default: throw std::runtime_error(std::string("SQLite: ") + error.what());
  }
}

}  // namespace takeback::store
