#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <mutex>
#include <vector>

namespace takeback::store {

class Connection;
class Database;

/// A transaction that sees the library as it was at one moment, and blocks nobody. For one thread.
class Reader {
public:
  explicit Reader(Database& database);
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  Reader(Reader&&) = delete;
  Reader& operator=(Reader&&) = delete;
  ~Reader();

  [[nodiscard]] Connection& connection() const { return *connection_; }

protected:
  Reader(Database& database, std::unique_lock<std::mutex> write_turn);

private:
  Database& database_;
  std::unique_lock<std::mutex> write_turn_;
  std::unique_ptr<Connection> connection_;
};

/// A transaction that changes nothing unless it is committed. Other writers wait for it, so keep it short, and never
/// open two on one thread.
class Writer : public Reader {
public:
  explicit Writer(Database& database);

  void commit();
};

/// The SQLite file of a data folder. Any number of threads and processes may use it at once.
/// Every function of the store throws base::Error if the file is damaged, locked, read-only or on a full disk.
class Database {
public:
  /// Makes the folder and the file if need be, and brings an older file up to date. Refuses a newer one.
  explicit Database(const std::filesystem::path& folder);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  Database(Database&&) = delete;
  Database& operator=(Database&&) = delete;
  ~Database();

  [[nodiscard]] Reader read() { return Reader(*this); }
  [[nodiscard]] Writer write() { return Writer(*this); }

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }

private:
  friend class Reader;
  friend class Writer;

  std::unique_ptr<Connection> borrow();
  void give_back(std::unique_ptr<Connection> connection);

  std::filesystem::path file_;
  std::mutex writers_;  // SQLite would make the threads of this process poll for their turn.
  std::mutex idle_mutex_;
  std::vector<std::unique_ptr<Connection>> idle_;
};

/// Grows with every commit, by any process.
std::int64_t revision(const Reader& reader);

/// Reads the whole file, and throws if any of it is damaged.
void check_integrity(const Reader& reader);

}  // namespace takeback::store
