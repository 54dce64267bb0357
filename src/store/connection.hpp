#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's own name.
class Database;
class Exception;
class Statement;
}  // namespace SQLite

namespace takeback::store {

/// One open handle of the database file, with its prepared statements. For one thread at a time.
class Connection {
public:
  explicit Connection(std::filesystem::path file);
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

  /// The statement is kept, so each text is compiled once.
  SQLite::Statement& prepare(std::string_view sql);
  [[nodiscard]] std::int64_t last_row_id() const;

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] base::Error damaged(std::string_view cause) const;
  /// Throws what the user should be told of an SQLite error.
  [[noreturn]] void fail(const SQLite::Exception& error) const;

private:
  std::filesystem::path file_;
  std::unique_ptr<SQLite::Database> handle_;
  std::map<std::string, std::unique_ptr<SQLite::Statement>, std::less<>> statements_;
};

}  // namespace takeback::store
