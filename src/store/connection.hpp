#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's own name.
class Database;
class Exception;
class Statement;
}  // namespace SQLite
struct sqlite3;

namespace takeback::store {

/// The file does not hold what was written to it.
class Damaged : public base::Error {
public:
  Damaged(const std::filesystem::path& file, std::string_view cause);

  [[nodiscard]] const std::string& cause() const { return std::get<std::string>(message().params.back().value); }
};

enum class Access : std::uint8_t {
  write,
  /// Makes no file and changes none, and also works on a disk that is full or read-only.
  inspect,
};

/// What the connections to one file have run into.
struct Troubles {
  std::atomic<bool> damage = false;
  std::atomic<bool> failed_write = false;
};

/// One open handle of the database file, with its prepared statements. For one thread at a time.
class Connection {
public:
  /// A stop ends every wait for a lock, and in an inspection every statement.
  explicit Connection(std::filesystem::path file, Access access = Access::write, std::stop_token stop = {},
                      Troubles* troubles = nullptr);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  Connection(Connection&&) = delete;
  Connection& operator=(Connection&&) = delete;
  ~Connection();

  /// Runs statements that take no parameters.
  void execute(const std::string& script);
  /// Lets readers and a writer work at once. The file remembers it.
  void use_write_ahead_log();
  /// Ends the open transaction, if there is one.
  void roll_back() noexcept;
  /// Writes to the log what the open transaction has changed, without committing it.
  void flush();
  /// Writes the database as it is at one moment to a new file, without its unused pages. Not within a transaction.
  void copy_to(const std::filesystem::path& copy);
  void drop_page_cache() noexcept;

  /// The statement is kept, so each text is compiled once.
  SQLite::Statement& prepare(std::string_view sql);
  [[nodiscard]] std::int64_t last_row_id() const;
  [[nodiscard]] sqlite3* native() const;

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] Damaged damaged(std::string_view cause) const { return {file_, cause}; }
  /// Throws what the user should be told of an SQLite error.
  [[noreturn]] void fail(const SQLite::Exception& error) const { fail(error, file_.parent_path()); }

private:
  void open(const std::string& name, int flags);
  void open_for_inspection();
  bool wait_for_lock(int earlier_waits) noexcept;
  [[nodiscard]] bool lacks_room(const std::filesystem::path& folder) const;
  [[noreturn]] void fail(const SQLite::Exception& error, const std::filesystem::path& written_folder) const;

  std::filesystem::path file_;
  std::stop_token stop_;
  Troubles* troubles_;
  std::chrono::steady_clock::time_point waiting_since_;
  std::unique_ptr<SQLite::Database> handle_;
  std::map<std::string, std::unique_ptr<SQLite::Statement>, std::less<>> statements_;
};

}  // namespace takeback::store
