#include "store/database.hpp"

#include "base/error.hpp"
#include "store/connection.hpp"
#include "store/migrations.hpp"
#include "store/query.hpp"

namespace takeback::store {
namespace {

constexpr std::size_t max_idle_connections = 4;

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    throw base::Error(base::ErrorKind::unavailable,
                      {"store.unwritable", {{"path", folder.string()}, {"cause", error.message()}}});
  }
}

}  // namespace

Reader::Reader(Database& database) : Reader(database, {}) {}

Reader::Reader(Database& database, std::unique_lock<std::mutex> write_turn)
    : database_(database), write_turn_(std::move(write_turn)), connection_(database.borrow()) {
  connection_->execute(write_turn_ ? "BEGIN IMMEDIATE" : "BEGIN");
}

Reader::~Reader() {
  connection_->roll_back();
  database_.give_back(std::move(connection_));
}

Writer::Writer(Database& database) : Reader(database, std::unique_lock(database.writers_)) {}

void Writer::commit() {
  execute(*this, "UPDATE revision SET number = number + 1");
  connection().execute("COMMIT");
}

Database::Database(const std::filesystem::path& folder) : file_(folder / "takeback.db") {
  make_folder(folder);
  idle_.reserve(max_idle_connections);
  std::unique_ptr<Connection> connection = borrow();
  migrate(*connection, migrations());
  give_back(std::move(connection));
}

Database::~Database() = default;

std::unique_ptr<Connection> Database::borrow() {
  if (const std::scoped_lock lock(idle_mutex_); !idle_.empty()) {
    std::unique_ptr<Connection> connection = std::move(idle_.back());
    idle_.pop_back();
    return connection;
  }
  return std::make_unique<Connection>(file_);
}

void Database::give_back(std::unique_ptr<Connection> connection) {
  if (const std::scoped_lock lock(idle_mutex_); idle_.size() < max_idle_connections) {
    idle_.push_back(std::move(connection));
  }
}

std::int64_t revision(const Reader& reader) { return select_one<std::int64_t>(reader, "SELECT number FROM revision"); }

void check_integrity(const Reader& reader) {
  if (const auto finding = select_one<std::string>(reader, "PRAGMA quick_check(1)"); finding != "ok") {
    throw reader.connection().damaged(finding);
  }
}

}  // namespace takeback::store
