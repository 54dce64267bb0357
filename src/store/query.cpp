#include "store/query.hpp"

#include <SQLiteCpp/Column.h>
#include <SQLiteCpp/Statement.h>

#include "store/json_codec.hpp"

namespace takeback::store {

Query::Query(Connection& connection, std::string_view sql)
    : connection_(connection), statement_(connection.prepare(sql)) {}

Query::~Query() { statement_.tryReset(); }

bool Query::next() {
  columns_taken_ = 0;
  try {
    return statement_.executeStep();
  } catch (const SQLite::Exception& error) {
    connection_.fail(error);
  }
}

void Query::bind_next(std::nullopt_t /*null*/) { statement_.bind(++parameters_bound_); }
void Query::bind_next(std::int64_t number) { statement_.bind(++parameters_bound_, number); }
void Query::bind_next(double number) { statement_.bind(++parameters_bound_, number); }
void Query::bind_next(std::string_view text) { statement_.bind(++parameters_bound_, std::string(text)); }
void Query::bind_next(const base::Message& message) { bind_next(encode_message(message)); }

void Query::bind_next(const Bytes& bytes) {
  statement_.bind(++parameters_bound_, bytes.data(), static_cast<int>(bytes.size()));
}

bool Query::skip_null() {
  const bool is_null = statement_.isColumnNull(columns_taken_);
  columns_taken_ += is_null ? 1 : 0;
  return is_null;
}

void Query::read(std::int64_t& number) { number = statement_.getColumn(columns_taken_++).getInt64(); }
void Query::read(double& number) { number = statement_.getColumn(columns_taken_++).getDouble(); }
void Query::read(std::string& text) { text = statement_.getColumn(columns_taken_++).getString(); }

void Query::read(Bytes& bytes) {
  const SQLite::Column column = statement_.getColumn(columns_taken_++);
  const std::span blob(static_cast<const std::uint8_t*>(column.getBlob()), static_cast<std::size_t>(column.getBytes()));
  bytes.assign(blob.begin(), blob.end());
}

void Query::read(base::Message& message) {
  auto decoded = decode_message(take<std::string>());
  if (!decoded) {
    throw connection_.damaged("unreadable message");
  }
  message = std::move(*decoded);
}

}  // namespace takeback::store
